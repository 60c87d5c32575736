#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scene/defs/sprite_animation.h"

namespace springwater {

// What is around the water, and how the whole picture is finished. What each member means is in
// its row of the parameter table, stage_parameters.cpp.

enum class Scenery : std::uint8_t { none, hills, cave };

struct Background {
    Color color = rgb(0x0b1622);
    std::optional<Color> top_color;
    Scenery scenery = Scenery::none;
    Color land_color = rgb(0x101c30);
    Color sun_color = rgb(0xffe2b0);
    Vec2 sun{2.5, 2.6};
    double clouds = 0.4;
    Vec2 horizon{0, 0};
    double scale = 1;

    bool operator==(const Background&) const = default;
};

struct LayerDef {
    std::string name;
    Picture image;
    Vec2 position{0};
    double pixels_per_unit = 100;
    double z = 10;
    double opacity = 1;
    bool smooth = true;
    bool fit_camera = false;
    SpriteAnimation animation;

    /// In world units. It must have an image.
    Vec2 extent() const {
        const Size size = animation.shape(image).image->size;
        return Vec2(size.width, size.height) / pixels_per_unit;
    }
    bool operator==(const LayerDef&) const = default;
};

enum class StyleMode : std::uint8_t { smooth, toon, pixel };

struct Style {
    StyleMode mode = StyleMode::smooth;
    int bands = 4;
    double outline = 0.04;
    Color outline_color = rgb(0x14213d);
    int resolution = 320;
    std::vector<Color> palette;
    Picture palette_file;
    double dither = 0;

    /// The file's colours if there is one, and otherwise the typed ones.
    std::span<const Color> colors() const { return palette_file ? *palette_file.colors : palette; }
    /// How many pixels of a picture `width` wide make one side of an art pixel.
    int block_size(int width) const {
        return mode == StyleMode::pixel ? std::max(1, (2 * width + resolution) / (2 * resolution))
                                        : 1;
    }
    /// How many art pixels a picture of this size holds, with any part ones at its edges.
    Size native_size(Size size) const {
        const int block = block_size(size.width);
        return {(size.width + block - 1) / block, (size.height + block - 1) / block};
    }
    bool operator==(const Style&) const = default;
};

}  // namespace springwater
