#include "common/ramp.glsl"
#include "common/variant.glsl"
#include "shared/interface.glsl"

layout(std140, binding = view_binding) uniform ViewBlock {
    View view;
};

bool toon() {
    return has.toon;
}

bool pixel_art() {
    return has.pixel_art;
}

// 1 for edges a pixel soft; huge for pixel art's hard ones.
float sharpness() {
    return pixel_art() ? 1e4 : 1.0;
}

// The styles that have no soft shading.
bool flat_style() {
    return toon() || pixel_art();
}

// `offset` is in world units from the centre of the view.
vec4 to_clip(vec2 offset) {
    return vec4(offset * view.to_clip, 0.0, 1.0);
}

// How much of a pixel lies inside an edge that is `inside` world units away.
float coverage(float inside) {
    return clamp(inside * sharpness() / view.pixel + 0.5, 0.0, 1.0);
}
