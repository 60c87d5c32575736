// stb_image unpacks a GIF's pixels. Its own animation does not dispose of frames as the format
// says, so each is handed to it as a GIF of one frame, and they are laid over each other here.
#include <algorithm>
#include <utility>

#include "image/formats/color_profile.h"
#include "image/formats/decoders.h"

namespace springwater::formats {
namespace {

/// What becomes of a frame's rectangle before the next frame is drawn.
enum class Disposal : std::uint8_t { keep, clear, restore };

/// One frame, as the file has it.
struct GifPatch {
    std::string_view control;  ///< The extension that says which colour is clear, if it has one.
    std::string_view pixels;   ///< From its descriptor to the end of its data.
    int left = 0;
    int top = 0;
    Size size;
    int milliseconds = 0;
    Disposal disposal = Disposal::keep;
};

constexpr std::size_t gif_header = 13;

/// The bytes of the palette that a byte of flags announces.
std::size_t palette_length(std::size_t flags) {
    return (flags & 0x80U) != 0 ? std::size_t{6} << (flags & 7U) : 0;
}

std::size_t first_block_of(const Encoded& file) {
    return gif_header + palette_length(file.field_at(10, 1));
}

/// Data comes in pieces that each begin with their length, and ends with an empty one.
std::size_t end_of_data(const Encoded& file, std::size_t at) {
    while (file.field_at(at, 1) > 0) at += 1 + file.field_at(at, 1);
    if (at >= file.bytes.size()) file.damaged("it stops short");
    return at + 1;
}

std::vector<GifPatch> patches_of(const Encoded& file) {
    const auto number = [&](std::size_t at) { return static_cast<int>(file.field_at(at, 2)); };
    std::vector<GifPatch> patches;
    GifPatch next;
    for (std::size_t at = first_block_of(file); at < file.bytes.size() && file.bytes[at] != ';';) {
        const std::size_t start = at;
        if (file.bytes[start] == ',') {
            at = end_of_data(file, start + 11 + palette_length(file.field_at(start + 9, 1)));
            next.pixels = file.bytes.substr(start, at - start);
            next.left = number(start + 1);
            next.top = number(start + 3);
            next.size = {number(start + 5), number(start + 7)};
            patches.push_back(std::exchange(next, {}));
            continue;
        }
        if (file.bytes[start] != '!') file.damaged("bad data");
        at = end_of_data(file, start + 2);
        if (file.bytes[start + 1] != '\xf9') continue;
        next.control = file.bytes.substr(start, at - start);
        next.milliseconds = 10 * number(start + 4);
        const std::size_t method = file.field_at(start + 3, 1) >> 2U & 7U;
        if (method == 2) next.disposal = Disposal::clear;
        if (method == 3) next.disposal = Disposal::restore;
    }
    if (patches.empty()) file.damaged("it has no pixels");
    return patches;
}

/// What the first frame does not cover is clear. stb would paint it, unless this index is 0.
Image first_frame_on_clear(std::string bytes, const Encoded& file) {
    constexpr std::size_t background_index = 11;
    if (bytes.size() > background_index) bytes[background_index] = 0;
    return decode_with_stb({bytes, file.path, file.format});
}

/// Empty if it has none.
std::string gif_profile(const Encoded& file) {
    constexpr std::string_view mark = "\x21\xff\x0bICCRGBG1012";
    const std::size_t found = file.bytes.find(mark);
    std::string profile;
    if (found == std::string_view::npos) return profile;
    for (std::size_t at = found + mark.size(); file.field_at(at, 1) > 0;
         at += 1 + file.field_at(at, 1))
        profile += file.bytes.substr(at + 1, file.field_at(at, 1));
    return profile;
}

}  // namespace

Image decode_gif(const Encoded& file) {
    Image image = first_frame_on_clear(std::string(file.bytes), file);
    convert_to_srgb(image, gif_profile(file));
    return image;
}

Frames decode_gif_frames(const Encoded& file) {
    const std::vector<GifPatch> patches = patches_of(file);
    const Size size{static_cast<int>(file.field_at(6, 2)), static_cast<int>(file.field_at(8, 2))};
    file.check_size(size.width, size.height);
    check_room_for_frames(patches.size(), size, file.path);
    const std::string head(file.bytes.substr(0, first_block_of(file)));
    const std::string profile = gif_profile(file);
    constexpr Color clear{0, 0, 0, 0};

    Frames frames;
    Image canvas(size, clear);
    for (const GifPatch& patch : patches) {
        Image shown = first_frame_on_clear(
            std::string(head).append(patch.control).append(patch.pixels).append(";"), file);
        std::ranges::transform(shown.pixels, canvas.pixels, shown.pixels.begin(),
                               [](Color over, Color under) { return over.a != 0 ? over : under; });
        if (patch.disposal != Disposal::restore) canvas = shown;
        if (patch.disposal == Disposal::clear && patch.size.area() > 0)
            paste(Image(patch.size, clear), canvas, patch.left, patch.top);
        convert_to_srgb(shown, profile);
        frames.images.push_back(std::move(shown));
        frames.seconds.push_back(seconds_shown(patch.milliseconds));
    }
    return frames;
}

}  // namespace springwater::formats
