#include "scene/defs/look.h"

namespace springwater {

Look look_of(Material material) {
    switch (material) {
        case Material::plain: return {};
        case Material::water:
            return {.color = rgb(0x2f9fd0),
                    .deep_color = rgb(0x07234d),
                    .opacity = 0.4,
                    .absorption = 0.28,
                    .refraction = 1,
                    .reflection = 0.3,
                    .sheen = 0.35,
                    .shafts = 0.7,
                    .caustics = 0.6,
                    .motes = 0.5,
                    .line_width = 0.06,
                    .highlight = 0.8,
                    .foam = 1,
                    .merge = 1,
                    .mist = 0.35,
                    .bubbles = 1};
        case Material::acid:
            return {.color = rgb(0x7fdc10),
                    .deep_color = rgb(0x032418),
                    .opacity = 0.5,
                    .absorption = 0.35,
                    .refraction = 1.5,
                    .sheen = 0.6,
                    .caustics = 1.2,
                    .motes = 1.5,
                    .line_color = rgb(0xf3ffb5),
                    .line_width = 0.06,
                    .highlight = 0.5,
                    .foam = 1.6,
                    .foam_color = rgb(0xe4ff8f),
                    .foam_life = 2.5,
                    .merge = 0.8,
                    .mist = 0.5,
                    .bubbles = 3,
                    .glow = 0.5,
                    .glow_color = rgb(0x8be62e),
                    .fumes = 0.7};
        case Material::lava:
            return {.color = rgb(0xff8a12),
                    .deep_color = rgb(0x8f1004),
                    .sheen = 0.8,
                    .crust = 0.9,
                    .line_color = rgb(0xfff0a3),
                    .line_width = 0.07,
                    .highlight = 0.4,
                    .foam = 0.6,
                    .foam_color = rgb(0xffe27a),
                    .foam_life = 3,
                    .merge = 1.3,
                    .mist = 0.3,
                    .glow = 1,
                    .embers = 0.7,
                    .fumes = 0.15};
        case Material::slime:
            return {.color = rgb(0xd24fd8),
                    .deep_color = rgb(0x220640),
                    .opacity = 0.6,
                    .scale = 1.6,
                    .absorption = 0.3,
                    .refraction = 2,
                    .reflection = 0.15,
                    .sheen = 0.7,
                    .caustics = 0.25,
                    .motes = 0.9,
                    .line_color = rgb(0xffd9fb),
                    .line_width = 0.09,
                    .highlight = 1,
                    .merge = 1.8,
                    .bubbles = 0.5,
                    .glow_color = rgb(0xc040e0)};
    }
    return {};
}

Color droplet_color_of(Material material) {
    switch (material) {
        case Material::acid: return rgb(0xd2ff5e);
        case Material::lava: return rgb(0xff5a10);
        case Material::slime: return rgb(0xe678e8);
        case Material::water:
        case Material::plain: break;
    }
    return rgb(0xcfefff);
}

CrownDesc crown_of(Material material) {
    switch (material) {
        case Material::acid: return {.fingers = 16, .tearing = 1.3};
        case Material::lava:
            return {
                .height = 0.6, .fingers = 9, .tearing = 1.2, .thickness = 2.8, .stickiness = 0.5};
        case Material::slime:
            return {
                .height = 0.85, .fingers = 8, .tearing = 0.9, .thickness = 2.3, .stickiness = 1.3};
        case Material::water:
        case Material::plain: break;
    }
    return {};
}

}  // namespace springwater
