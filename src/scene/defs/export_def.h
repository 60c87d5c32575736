#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/geometry.h"

namespace springwater {

// What each member means is in its row of the parameter table, export_parameters.cpp.

enum class Format : std::uint8_t {
    png_still,
    png_sequence,
    sheet,
    mp4,
    webm,
    mov,
    gif,
    apng,
    webp
};
enum class WebmCodec : std::uint8_t { vp9, vp8 };

/// What of a scene a picture holds.
enum class Part : std::uint8_t { all, liquid, droplets, bodies, splash };

/// Everything about a render but its scene: the Export page's settings, or `render`'s options.
struct ExportDef {
    Format format = Format::mp4;
    std::string file;
    int width = 1280;
    int height = 720;

    double fps = 60;
    double time = 1;
    double from = 0;
    std::optional<double> to;
    std::optional<int> frames;
    double speed = 1;
    bool trim = false;
    bool loop = false;
    bool tile = false;

    bool transparent = false;
    Part part = Part::all;
    bool normals = false;
    bool motion_vectors = false;
    bool with_normals = false;
    bool with_motion_vectors = false;
    int supersample = 1;
    std::optional<double> motion_scale;
    double motion_blur = 0;
    int blur_samples = 8;
    int quality = 80;
    WebmCodec codec = WebmCodec::vp9;

    bool fit = false;
    bool crop = false;
    std::optional<double> pixels_per_unit;
    double strays = 0;

    bool sprite_frames = false;
    int padding = 2;
    std::optional<int> columns;
    std::optional<int> rows;
    std::string frame_names = "{title} {frame}.png";

    Size size() const { return {width, height}; }
    bool is_video() const { return format >= Format::mp4; }
    /// A GIF can only be clear or opaque, so it does not count.
    bool format_has_alpha() const { return format != Format::mp4 && format != Format::gif; }
    bool has_motion_vectors() const { return motion_vectors || with_motion_vectors; }

    bool operator==(const ExportDef&) const = default;
};

}  // namespace springwater
