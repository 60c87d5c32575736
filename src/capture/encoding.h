#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "image/image.h"
#include "scene/defs/export_def.h"

namespace springwater {

/// ffmpeg's encoders that are used. Which of them an ffmpeg has depends on how it was built.
enum class Encoder : std::uint8_t { x264, openh264, mpeg4, vp9, vp8, prores, gif, apng, webp };

/// ffmpeg's names for them, in that order.
inline constexpr std::array<std::string_view, 9> encoder_names{
    "libx264",   "libopenh264", "mpeg4", "libvpx-vp9",  "libvpx",
    "prores_ks", "gif",         "apng",  "libwebp_anim"};

inline std::string_view name_of(Encoder encoder) {
    return encoder_names.at(static_cast<std::size_t>(encoder));
}

/// Players slow down one that has more frames in a second.
inline constexpr double fastest_gif = 50;

/// Splits arguments at spaces.
std::vector<std::string> words_of(const std::string& text);

/// What kind of video to make.
struct Encoding {
    Format format = Format::mp4;
    Size size;
    double fps = 60;
    int quality = ExportDef().quality;
    bool alpha = false;
    WebmCodec codec = WebmCodec::vp9;
    bool exact_colors = false;  ///< Pixel art, which a GIF must not dither, nor a WebP blur.
    Content content = Content::color;

    /// Those that can make it, the best first.
    std::vector<Encoder> encoders() const;
    /// What to tell the user if `encoder` is not the best.
    std::optional<std::string> encoder_note(Encoder encoder) const;
    /// ffmpeg's arguments that follow its inputs. A GIF's inputs are its frames and its palette.
    std::vector<std::string> arguments(Encoder encoder, std::string file) const;
    /// The filter that picks a GIF's palette from all its frames.
    std::string palette_filter() const;
    /// What to tell the user if the size is odd, which H.264 cannot hold.
    std::optional<std::string> padding_note() const;
};

}  // namespace springwater
