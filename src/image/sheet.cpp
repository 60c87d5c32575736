#include "image/sheet.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/limits.h"
#include "io/text.h"

namespace springwater {
namespace {

// Frames that are listed by name play in the file's order, and not in that of their names.
using Json = nlohmann::ordered_json;

/// Gives `read` the file's contents, and turns what the library throws into an InputError.
auto with_description(const Path& file, auto read) {
    if (!is_file(file))
        throw InputError("there is no {}; export the sheet with its JSON data", to_utf8(file));
    constexpr std::size_t most_bytes = std::size_t{8} << 20U;
    const std::string text = decoded_text(read_file(file, most_bytes), to_utf8(file));
    const auto is_shallow = [&](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
        if (std::cmp_greater(depth, limits::nesting))
            throw InputError("{} is nested too deeply for a sprite sheet's JSON", to_utf8(file));
        return true;
    };
    try {
        return read(Json::parse(text, is_shallow));
    } catch (const Json::exception& error) {
        const std::string_view what = error.what();
        throw InputError("{} is not a sprite sheet's JSON ({}); export it again", to_utf8(file),
                         printable(what.substr(what.find(']') + 2, 160)));
    }
}

/// Any that is too large to be of use comes out just past the limit, so that sums cannot overflow.
int whole_at(const Json& object, const char* key) {
    return static_cast<int>(std::clamp<double>(object.at(key), -1, limits::image_side + 1));
}

Size size_in(const Json& object) {
    return {whole_at(object, "w"), whole_at(object, "h")};
}

/// A rectangle of pixels.
struct Cell {
    int left = 0;
    int top = 0;
    Size size;

    bool lies_in(Size whole) const {
        return std::min({left, top, size.width, size.height}) >= 0 &&
               left + size.width <= whole.width && top + size.height <= whole.height;
    }
};

/// Undoes the quarter turn clockwise that a packer gives a frame to make it fit.
Image turned_back(const Image& packed) {
    Image image({packed.size.height, packed.size.width});
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x)
            image.at(x, y) = packed.at(image.size.height - 1 - y, x);
    }
    return image;
}

Size untrimmed_size(const Json& entry) {
    return size_in(entry.at(entry.contains("sourceSize") ? "sourceSize" : "frame"));
}

/// Nothing if it does not lie in the sheet, or does not fit in its own size.
std::optional<Image> frame_from(const Image& sheet, const Json& entry) {
    const Json& frame = entry.at("frame");
    Cell packed{whole_at(frame, "x"), whole_at(frame, "y"), size_in(frame)};
    Cell placed{0, 0, packed.size};
    const bool rotated = entry.value("rotated", false);
    if (rotated) std::swap(packed.size.width, packed.size.height);
    if (entry.contains("spriteSourceSize")) {
        const Json& trim = entry.at("spriteSourceSize");
        placed = {whole_at(trim, "x"), whole_at(trim, "y"), size_in(trim)};
        // Aseprite counts its inner padding as part of a frame.
        const int padding = (packed.size.width - placed.size.width) / 2;
        if (!rotated && padding > 0)
            packed = {packed.left + padding, packed.top + padding, placed.size};
    }
    if (!packed.lies_in(sheet.size)) return std::nullopt;
    Image paint = cropped(sheet, packed.left, packed.top, packed.size);
    if (rotated) paint = turned_back(paint);
    placed.size = paint.size;
    Image image(untrimmed_size(entry), {0, 0, 0, 0});
    if (!placed.lies_in(image.size)) return std::nullopt;
    if (paint.size.area() > 0) paste(paint, image, placed.left, placed.top);
    return image;
}

/// A run of a sheet's frames that is an animation of its own.
struct Tag {
    std::string name;
    int from = 0;
    int to = 0;  ///< The last.
    Direction direction = Direction::forward;
};

std::vector<Tag> tags_in(const Json& description) {
    std::vector<Tag> tags;
    for (const Json& entry : description.value(Json::json_pointer("/meta/frameTags"), Json())) {
        Tag& tag = tags.emplace_back(Tag{entry.at("name").get<std::string>(),
                                         whole_at(entry, "from"), whole_at(entry, "to")});
        const std::string way = entry.value("direction", "");
        if (way == "reverse") tag.direction = Direction::reverse;
        if (way == "pingpong") tag.direction = Direction::pingpong;
        if (way == "pingpong_reverse") tag.direction = Direction::pingpong_reverse;
    }
    return tags;
}

Tag tag_called(std::string_view name, const Json& description, const Path& file) {
    const auto count = static_cast<int>(description.at("frames").size());
    if (count == 0) throw InputError("{} lists no frames; export it again", to_utf8(file));
    if (name.empty()) return {.to = count - 1};
    const std::vector<Tag> tags = tags_in(description);
    const auto tag = std::ranges::find(tags, name, &Tag::name);
    if (tag == tags.end()) {
        std::vector<std::string_view> names(tags.size());
        std::ranges::transform(tags, names.begin(), &Tag::name);
        throw InputError(
            "{} has no tag {}; {}", to_utf8(file), excerpt(name),
            names.empty() ? "it has none, so leave that out" : suggestion(name, names));
    }
    if (tag->from < 0 || tag->from > tag->to || tag->to >= count)
        throw InputError("the tag {} of {} is of frames that it does not list; export it again",
                         excerpt(name), to_utf8(file));
    return *tag;
}

Frames frames_in(const Image& sheet, const Json& description, const Tag& tag, const Path& file) {
    const auto first = std::next(description.at("frames").begin(), tag.from);
    const Size size = untrimmed_size(*first);
    if (std::min(size.width, size.height) < 1 ||
        std::max(size.width, size.height) > limits::image_side)
        throw InputError("the frames of {} must be from 1 to {} pixels a side", to_utf8(file),
                         limits::image_side);
    check_room_for_frames(tag.to - tag.from + 1, size, file);
    Frames frames{.direction = tag.direction, .files = {file}};
    for (const Tag& each : tags_in(description)) frames.tags.push_back(each.name);
    auto entry = first;
    for (int index = tag.from; index <= tag.to; ++index, ++entry) {
        if (untrimmed_size(*entry) != size)
            throw InputError("frames {} and {} of {} differ in size; give every frame one size",
                             tag.from, index, to_utf8(file));
        std::optional<Image> image = frame_from(sheet, *entry);
        if (!image)
            throw InputError(
                "frame {} of {} does not fit its picture, which is {}x{}; export the two again",
                index, to_utf8(file), sheet.size.width, sheet.size.height);
        frames.images.push_back(std::move(*image));
        if (entry->contains("duration"))
            frames.seconds.push_back(std::clamp<double>(entry->at("duration"), 1, 1e6) / 1000);
    }
    if (frames.seconds.size() != frames.images.size()) frames.seconds.clear();
    return frames;
}

}  // namespace

bool is_sheet_description(const Path& path) {
    if (extension_of(path) != ".json" || !is_file(path)) return false;
    return read_start(path).find("\"frames\"") != std::string::npos;
}

Path picture_of_sheet(const Path& description) {
    std::string name = with_description(description, [](const Json& all) {
        return all.value(Json::json_pointer("/meta/image"), std::string());
    });
    std::ranges::replace(name, '\\', '/');
    const Path folder = description.parent_path();
    const Path named = path_from_utf8(name);
    // Older versions of Aseprite give the full path that it had when it was exported.
    for (const Path& file :
         {folder / named, folder / named.filename(), Path(description).replace_extension(".png")}) {
        if (is_file(file)) return full_path(file);
    }
    throw InputError("{} describes the picture {}, which is not beside it; put it there",
                     to_utf8(description), excerpt(name));
}

Frames cut_sheet(const Image& sheet, const Path& description, std::string_view tag) {
    return with_description(description, [&](const Json& all) {
        return frames_in(sheet, all, tag_called(tag, all, description), description);
    });
}

}  // namespace springwater
