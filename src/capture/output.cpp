#include "capture/output.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>

#include "core/error.h"
#include "core/limits.h"
#include "io/text.h"

namespace springwater {
namespace {

/// In the order of Format.
constexpr std::array<std::string_view, 9> endings{".png", ".png", ".png",  ".mp4", ".webm",
                                                  ".mov", ".gif", ".apng", ".webp"};

struct Placeholder {
    std::size_t start = 0;
    std::size_t end = 0;
    int digits = 0;
};

std::optional<Placeholder> find_placeholder(std::string_view name, std::size_t from) {
    for (std::size_t start = name.find('%', from); start != std::string_view::npos;
         start = name.find('%', start + 1)) {
        const std::size_t letter = name.find_first_not_of("0123456789", start + 1);
        if (letter == std::string_view::npos || name[letter] != 'd') continue;
        const std::string_view width = name.substr(start + 1, letter - start - 1);
        if (width.empty() || (width.size() >= 2 && width.size() <= 3 && width[0] == '0')) {
            return Placeholder{start, letter + 1,
                               static_cast<int>(parse_number(width).value_or(0))};
        }
    }
    return std::nullopt;
}

std::optional<int> parse_side(std::string_view text) {
    const std::optional<double> side = parse_number(text);
    if (!side || !Range{1, limits::image_side}.contains(*side) || *side != std::floor(*side)) {
        return std::nullopt;
    }
    return static_cast<int>(*side);
}

}  // namespace

Output::Output(Path path) : path_(std::move(path)) {
    const auto* const ending = std::ranges::find(endings, extension_of(path_));
    if (ending == endings.end())
        throw InputError(
            "cannot tell the format of {}; end it in .png or .mp4, or in .webm, .mov, .gif, .apng "
            "or .webp",
            in_quotes(to_utf8(path_)));
    format_ = static_cast<Format>(ending - endings.begin());
    if (format_ != Format::png_still) return;
    const std::string name = to_utf8(path_.filename());
    const std::optional<Placeholder> number = find_placeholder(name, 0);
    if (!number) return;
    if (find_placeholder(name, number->end))
        throw InputError("{} has two places for the frame's number; keep one", in_quotes(name));
    format_ = Format::png_sequence;
    before_number_ = name.substr(0, number->start);
    after_number_ = name.substr(number->end);
    digits_ = number->digits;
}

Path Output::path_of(FrameNumber number) const {
    if (format_ != Format::png_sequence) return path_;
    return path_.parent_path() / path_from_utf8(fmt::format("{}{:0{}}{}", before_number_, number,
                                                            std::max(digits_, 1), after_number_));
}

Output Output::with_suffix(std::string_view suffix) const {
    return Output(path_.parent_path() /
                  path_from_utf8(fmt::format("{}{}{}", to_utf8(path_.stem()), suffix,
                                             to_utf8(path_.extension()))));
}

std::vector<FrameNumber> Output::frames_on_disk() const {
    std::vector<FrameNumber> numbers;
    if (format_ != Format::png_sequence) return numbers;
    const Path folder = full_path(path_.parent_path());
    for (const Path& file : files_in(folder, ".png")) {
        const std::string name = to_utf8(file.filename());
        const std::size_t fixed = before_number_.size() + after_number_.size();
        if (name.size() <= fixed) continue;
        const char* const digits = &name[before_number_.size()];
        FrameNumber number = -1;
        std::from_chars(digits, digits + name.size() - fixed, number);
        if (number < 0) continue;
        const Path frame = path_of(number).filename();
        // Whether another case of a name is the same file is the file system's to say.
        if (lowered(to_utf8(frame)) == lowered(name) && is_there(folder / frame))
            numbers.push_back(number);
    }
    std::ranges::sort(numbers);
    return numbers;
}

SheetLayout SheetLayout::plan(const ExportDef& settings, FrameNumber frames) {
    const bool grid = settings.columns || settings.rows;
    const int padding = grid ? 0 : settings.padding;
    const FrameNumber across = settings.width + 2 * padding;
    const FrameNumber down = settings.height + 2 * padding;
    const auto lines_for = [frames](FrameNumber each) { return (frames + each - 1) / each; };
    FrameNumber columns = settings.columns.value_or(0);
    if (!settings.columns && settings.rows) columns = lines_for(*settings.rows);
    if (!grid) {
        // The sheet with the shortest longer side, if an empty cell counts a little against it.
        const auto cost = [&](FrameNumber count) {
            const FrameNumber side = std::max(count * across, lines_for(count) * down);
            const double waste =
                static_cast<double>(count * lines_for(count)) / static_cast<double>(frames);
            return static_cast<double>(side) *
                   (side > limits::image_side ? 1e6 : std::pow(waste, 4));
        };
        columns = 1;
        for (FrameNumber count = 2; count <= std::min<FrameNumber>(frames, limits::image_side);
             ++count) {
            if (cost(count) <= cost(columns)) columns = count;
        }
    }
    const FrameNumber rows = settings.rows ? *settings.rows : lines_for(columns);
    if (columns * rows < frames)
        throw InputError(
            "a {}x{} grid holds {} frames, not {}; enlarge it, or ask for fewer frames", columns,
            rows, columns * rows, frames);
    if (std::max(columns * across, rows * down) > limits::image_side) {
        throw InputError(
            "a sheet of {} frames of {}x{} would be {}x{}, and the limit is {} pixels "
            "a side; use a smaller size or fewer frames",
            frames, settings.width, settings.height, columns * across, rows * down,
            limits::image_side);
    }
    return {settings.size(), static_cast<int>(columns), static_cast<int>(rows), padding};
}

std::string_view extension_for(Format format) {
    return endings.at(static_cast<std::size_t>(format));
}

Path named_for(Format format, Path name) {
    if (std::ranges::count(endings, extension_of(name)) > 0) name.replace_extension();
    std::string stem = to_utf8(name.filename());
    const std::optional<Placeholder> number = find_placeholder(stem, 0);
    if (format == Format::png_sequence && !number) stem += "-%04d";
    if (format != Format::png_sequence && number) {
        stem.erase(number->start, number->end - number->start);
        if (stem.ends_with('-')) stem.pop_back();
    }
    return name.replace_filename(path_from_utf8(stem.append(extension_for(format))));
}

std::optional<Size> parse_pair(std::string_view text) {
    const std::string pair = lowered(text);
    for (const std::string_view sign : {"x", "×"}) {
        const std::size_t cross = pair.find(sign);
        if (cross == std::string::npos) continue;
        const std::optional<int> width = parse_side(pair.substr(0, cross));
        const std::optional<int> height = parse_side(pair.substr(cross + sign.size()));
        if (width && height) return Size{*width, *height};
    }
    return std::nullopt;
}

Size parse_size(std::string_view text, std::string_view option) {
    if (const std::optional<Size> size = parse_pair(text)) return *size;
    const std::string lines = lowered(trimmed(text));
    if (const auto height =
            lines.ends_with('p') ? parse_side(lines.substr(0, lines.size() - 1)) : std::nullopt) {
        // 16:9, to the next even number: 480p is 854x480.
        if (const auto width = parse_side(std::to_string((*height * 8 + 8) / 9 * 2)))
            return {*width, *height};
    }
    throw InputError(
        "{} must be like 1920x1080 or 1080p, from 1 to {} pixels a side, "
        "not {}",
        option, limits::image_side, excerpt(text));
}

}  // namespace springwater
