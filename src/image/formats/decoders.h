#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/scope.h"
#include "image/frames.h"

/// One function for each format that is read, and what they share. Each gives the picture upright
/// and in sRGB, or throws an InputError that names the file.
namespace springwater::formats {

static_assert(sizeof(Color) == 4, "pixels go to the libraries and to OpenGL as packed RGBA");

/// All of a picture's file.
struct Encoded {
    std::string_view bytes;
    Path path;
    std::string_view format;  ///< Its name.

    const unsigned char* data() const {
        return reinterpret_cast<const unsigned char*>(bytes.data());
    }
    /// A little-endian number in a header. 0 past the end.
    std::size_t field_at(std::size_t at, std::size_t length) const;
    [[noreturn]] void damaged(std::string_view reason) const;
    /// Throws unless the size that its header gives is within the limit.
    void check_size(std::int64_t width, std::int64_t height) const;
    /// An image of that size, once it has been checked. `most_pixels` is
    /// what a file of its length could hold, at its format's best compression.
    Image blank_image(std::int64_t width, std::int64_t height,
                      std::uintmax_t most_pixels = UINTMAX_MAX) const;
};

/// Fills all of an image from a library's rows of packed RGBA, which are of the same size.
void copy_pixels(const std::uint8_t* rgba, Image& image);

Image decode_png(const Encoded& file);
Image decode_jpeg(const Encoded& file);
Image decode_bmp(const Encoded& file);
Image decode_tga(const Encoded& file);
// Of an animation, these two give the first frame.
Image decode_webp(const Encoded& file);
Image decode_gif(const Encoded& file);
// And these give all of its frames.
Frames decode_webp_frames(const Encoded& file);
Frames decode_gif_frames(const Encoded& file);

/// Seconds for a frame that asks for this many milliseconds. Files that ask for next to none were
/// made for browsers, which give them a tenth of a second.
inline double seconds_shown(int milliseconds) {
    return milliseconds <= 10 ? 0.1 : milliseconds / 1000.0;
}

/// Any of the formats that stb_image reads, with no regard to a colour profile.
Image decode_with_stb(const Encoded& file, std::uintmax_t most_pixels = UINTMAX_MAX);

/// What EXIF data begins with in a JPEG, and sometimes in a WebP.
inline constexpr std::string_view exif_signature("Exif\0\0", 6);

/// Turns a picture's pixels the way up that its EXIF data asks for, as a phone's photos need.
/// Without such data, or with damaged data, they stay as they are.
Image upright(Image stored, std::string_view exif);

/// For a file that artists have and Springwater does not read: what it is and what to do, as in "a
/// Photoshop document (PSD); export it as a PNG". It is known by `start`, its first bytes, or else
/// by its extension.
std::optional<std::string> foreign_format(std::string_view start, std::string_view extension);

}  // namespace springwater::formats
