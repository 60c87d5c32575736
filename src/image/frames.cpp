#include "image/frames.h"

#include <algorithm>
#include <charconv>
#include <map>

#include "core/error.h"
#include "core/limits.h"

namespace springwater {
namespace {

/// A file's name, taken apart at the last number in its stem: "walk_", "07", ".png".
struct NumberedName {
    std::string before;
    std::string digits;
    std::string after;
    std::uint64_t number = 0;

    Path with(std::uint64_t other) const {
        return path_from_utf8(fmt::format("{}{:0{}}{}", before, other, digits.size(), after));
    }
};

std::optional<NumberedName> numbered_name(const Path& file) {
    constexpr const char* digits = "0123456789";
    const std::string stem = to_utf8(file.stem());
    // The 2 of "walk_07@2x" is its scale.
    const std::size_t scale = stem.ends_with('x') ? stem.rfind('@') : std::string::npos;
    const std::size_t end = stem.find_last_of(digits, scale) + 1;
    if (end == 0) return std::nullopt;
    const std::size_t first = stem.find_last_not_of(digits, end - 1) + 1;
    NumberedName name{stem.substr(0, first), stem.substr(first, end - first),
                      stem.substr(end) + to_utf8(file.extension())};
    if (std::from_chars(stem.data() + first, stem.data() + end, name.number).ec != std::errc())
        return std::nullopt;
    return name;
}

/// The files of the same run as `path`, itself among them, by their numbers.
std::map<std::uint64_t, Path> run_of(const Path& path, const NumberedName& own) {
    std::map<std::uint64_t, Path> run{{own.number, path}};
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(path.parent_path(), unreadable)) {
        const std::optional<NumberedName> name = numbered_name(entry.path());
        if (!name || name->before != own.before || name->after != own.after ||
            name->digits == own.digits || !is_file(entry.path()))
            continue;
        if (const auto [other, added] = run.emplace(name->number, entry.path()); !added)
            throw InputError("{} and {} are both frame {}; rename one", to_utf8(other->second),
                             to_utf8(entry.path().filename()), name->number);
    }
    return run;
}

bool is_blank(const Image& image, int left, int top, Size size) {
    for (int y = top; y < top + size.height; ++y) {
        for (int x = left; x < left + size.width; ++x) {
            if (image.at(x, y).a != 0) return false;
        }
    }
    return true;
}

/// The most equal parts that a side can be cut into, given which of its lines of pixels are clear.
/// No cut goes through paint, and no part is empty unless all those after it are. An effect often
/// starts from nothing, so the first may be too, if at least three follow it.
int most_parts(const std::vector<bool>& clear) {
    constexpr int narrowest = 4;
    const auto side = static_cast<int>(clear.size());
    int painted_end = side;
    while (painted_end > 0 && clear[painted_end - 1]) --painted_end;
    for (int parts = std::min(side / narrowest, 256); parts > 1; --parts) {
        const int length = side / parts;
        bool fits = side % parts == 0 && painted_end > length;
        for (int start = 0; fits && start < painted_end; start += length) {
            const auto first = clear.begin() + start;
            fits = (start == 0 || clear[start - 1] || clear[start]) &&
                   (std::find(first, first + length, false) != first + length ||
                    (start == 0 && painted_end > 3 * length));
        }
        if (fits) return parts;
    }
    return 1;
}

/// The length of a cell along one side of a sheet.
int cell_length(int side, int parts, CellGrid grid, const char* what, const Path& source) {
    const int shared = side - 2 * grid.margin - (parts - 1) * grid.spacing;
    if (shared >= parts && shared % parts == 0) return shared / parts;
    throw InputError(
        "the {} pixels of {} do not divide into {} {}; change that number, or the margin or the "
        "spacing",
        side, to_utf8(source.filename()), parts, what);
}

}  // namespace

void check_room_for_frames(std::size_t count, Size size, const Path& source) {
    if (count > limits::frames)
        throw InputError("{} has {} frames; the limit is {}", to_utf8(source), count,
                         limits::frames);
    if (count * size.area() > limits::frame_pixels)
        throw InputError(
            "{} has {} frames of {}x{}, and the limit is {} million pixels in all; make them fewer "
            "or smaller",
            to_utf8(source), count, size.width, size.height, limits::frame_pixels / 1'000'000);
}

Frames load_numbered(const Path& path) {
    const std::optional<NumberedName> own = numbered_name(path);
    if (!own)
        throw InputError("{} has no number in its name; name frames like walk_01.png",
                         to_utf8(path));
    const std::map<std::uint64_t, Path> run = run_of(path, *own);
    if (run.size() == 1)
        throw InputError("{} is the only frame with such a name; the next would be {}",
                         to_utf8(path), to_utf8(own->with(own->number + 1)));
    Frames frames;
    std::uint64_t next = run.begin()->first;
    for (const auto& [number, file] : run) {
        if (number != next++)
            throw InputError("frame {} is missing before {}; add it, or number them with no gap",
                             next - 1, to_utf8(file));
        frames.files.push_back(file);
    }
    for (const Path& file : frames.files) {
        const Size size = frames.images.emplace_back(load_image(file)).size;
        const Size first = frames.images.front().size;
        check_room_for_frames(run.size(), first, path);
        if (size != first)
            throw InputError("{} is {}x{}, but {} is {}x{}; give every frame one size",
                             to_utf8(file), size.width, size.height,
                             to_utf8(frames.files.front().filename()), first.width, first.height);
    }
    // It is not there, and would be a frame if it were.
    frames.files.push_back(path.parent_path() / numbered_name(frames.files.back())->with(next));
    return frames;
}

CellGrid grid_by_gaps(const Image& sheet) {
    const auto [width, height] = sheet.size;
    std::vector<bool> clear_columns(width, true);
    std::vector<bool> clear_rows(height, true);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (sheet.at(x, y).a != 0) clear_columns[x] = clear_rows[y] = false;
        }
    }
    return {most_parts(clear_columns), most_parts(clear_rows)};
}

CellGrid guess_grid(const Image& sheet) {
    if (const CellGrid grid = grid_by_gaps(sheet); grid.columns * grid.rows > 1) return grid;
    const auto [width, height] = sheet.size;
    return {width % height == 0 ? width / height : 1, height % width == 0 ? height / width : 1};
}

Frames cut_grid(const Image& sheet, CellGrid grid, const Path& source) {
    const Size cell{cell_length(sheet.size.width, grid.columns, grid, "columns", source),
                    cell_length(sheet.size.height, grid.rows, grid, "rows", source)};
    check_room_for_frames(static_cast<std::size_t>(grid.columns) * grid.rows, cell, source);
    const auto left_of = [&](int column) {
        return grid.margin + column * (cell.width + grid.spacing);
    };
    Frames frames;
    for (int row = 0; row < grid.rows; ++row) {
        const int top = grid.margin + row * (cell.height + grid.spacing);
        int used = grid.columns;
        while (used > 0 && is_blank(sheet, left_of(used - 1), top, cell)) --used;
        for (int column = 0; column < used; ++column)
            frames.images.push_back(cropped(sheet, left_of(column), top, cell));
    }
    if (frames.images.empty())
        throw InputError("every cell of {} is empty; use a sheet with paint on it",
                         to_utf8(source));
    return frames;
}

Image cropped(const Image& image, int left, int top, Size size) {
    Image part(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) part.at(x, y) = image.at(left + x, top + y);
    }
    return part;
}

}  // namespace springwater
