#pragma once

#include <glad/gl.h>

#include <optional>

#include "core/glsl.h"
#include "image/image.h"
#include "scene/defs/export_def.h"

namespace springwater {

namespace glsl {
#include "shared/interface.glsl"
#include "shared/variant.glsl"
}  // namespace glsl

/// What a picture's pixels hold. Shaders read it as `writes`.
enum class RenderOutput : std::uint8_t {
    color = glsl::output_color,
    normals = glsl::output_normals,
    motion = glsl::output_motion  ///< Its alpha is the cover, even with a backdrop.
};

/// How an output is stored.
struct PixelFormat {
    GLenum texels;    ///< Of the canvas's picture.
    Content content;  ///< Data has no backdrop or glow, and files claim no colour space for it.
    std::optional<Color> neutral;  ///< What stands for nothing there, if one value does.
};

constexpr PixelFormat format_of(RenderOutput output) {
    switch (output) {
        case RenderOutput::normals: return {GL_RGBA8, Content::data, rgb(0x8080ff)};
        case RenderOutput::motion: return {GL_RGBA8, Content::data, rgb(0x808000)};
        case RenderOutput::color: break;
    }
    return {GL_RGBA8, Content::color, std::nullopt};
}

/// The squares of the world that are pixel art's pixels.
struct PixelGrid {
    Vec2 corner{0};  ///< Of any one of them.
    double side = 1;

    bool operator==(const PixelGrid&) const = default;
};

/// How a picture is made, beyond what its scene says.
struct RenderOptions {
    bool transparent = false;  ///< With no backdrop and no picture layers.
    Part part = Part::all;
    RenderOutput output = RenderOutput::color;
    int supersample = 1;  ///< Pixel art ignores it.
    /// Without these, every droplet is a quad and every pattern is worked out at every pixel.
    bool shortcuts = true;
    /// With one, spray shrinks away before the sides and the top, and has this share of its size.
    std::optional<double> stray_size;
    std::optional<PixelGrid> grid;  ///< Without one, pixel art's is the picture's own.

    bool operator==(const RenderOptions&) const = default;
};

/// Which of the moments that are averaged into one picture is being drawn.
struct Exposure {
    int index = 0;
    int count = 1;
};

}  // namespace springwater
