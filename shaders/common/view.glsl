#include "common/ramp.glsl"
#include "common/variant.glsl"
#include "shared/interface.glsl"

layout(std140, binding = view_binding) uniform ViewBlock {
    View view;
};

bool toon() {
    return view.tones >= 2.0;
}

bool pixel_art() {
    return view.sharpness != 1.0;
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
    return clamp(inside * view.sharpness / view.pixel + 0.5, 0.0, 1.0);
}
