#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/geometry.h"
#include "scene/export_def.h"

namespace springwater {

/// What kind of video to make.
struct Encoding {
    Format format = Format::mp4;
    Size size;
    double fps = 60;
    int quality = ExportDef().quality;
    bool alpha = false;
    WebmCodec codec = WebmCodec::vp9;
    bool exact_colors = false;  ///< Pixel art, which a GIF must not dither.

    /// ffmpeg's name for the encoder that it needs.
    std::string_view encoder() const;
    /// ffmpeg's arguments that follow its inputs, up to the file's name. A GIF's two inputs are its
    /// frames and its palette.
    std::vector<std::string> arguments() const;
    /// The filter that picks a GIF's palette from all its frames.
    std::string palette_filter() const;
    /// What to tell the user if the size is odd, which H.264 cannot hold.
    std::optional<std::string> padding_note() const;
};

}  // namespace springwater
