#pragma once

#include <cstdint>

#include "image/color.h"
#include "scene/defs/picture.h"
#include "sim/water/pool_desc.h"

namespace springwater {

// What each member means is in its row of the parameter table, look_parameters.cpp.

enum class Material : std::uint8_t { water, plain, acid, lava, slime };
enum class TextureMapping : std::uint8_t { tile, quad };

/// How a pool is drawn. It has no say in how it moves. The defaults are `plain`: every effect off.
struct Look {
    Color color = rgb(0x3fa7e0);
    Color deep_color = rgb(0x0a2a55);
    double opacity = 1;
    double scale = 1;
    Picture texture;
    TextureMapping texture_mapping = TextureMapping::tile;
    double texture_size = 2;

    double absorption = 0;
    double refraction = 0;
    double reflection = 0;
    double sheen = 0;
    double shafts = 0;
    double caustics = 0;
    double light_angle = -18;
    double motes = 0;
    double crust = 0;
    Color crust_color = rgb(0x2b0f10);

    Color line_color = rgb(0xe8f8ff);
    double line_width = 0.1;
    double highlight = 0;
    double foam = 0;
    Color foam_color = rgb(0xf2fbff);
    double foam_life = 1.6;
    double band = 0;

    double merge = 0;
    double mist = 0;
    double bubbles = 0;

    double glow = 0;
    Color glow_color = rgb(0xff5a14);
    double glow_reach = 1.5;
    double embers = 0;
    double fumes = 0;

    bool has_aura() const { return glow > 0 || embers > 0 || fumes > 0; }
    bool operator==(const Look&) const = default;
};

Look look_of(Material material);
Color droplet_color_of(Material material);
CrownDesc crown_of(Material material);

}  // namespace springwater
