// How the scene's style shapes a gradual value. For fragment shaders only.
#include "common/view.glsl"

// 1 where `value` is above zero, with an edge one pixel soft: its distance is value / |∇value|.
float crisp(float value) {
    return coverage(value * view.pixel / max(length(vec2(dFdx(value), dFdy(value))), 1e-9));
}

// A value from 0 to 1 as it is or, in the toon style, in flat tones.
float posterised(float value) {
    if (!toon()) return value;
    float scaled = clamp(value, 0.0, 1.0) * view.tones;
    float border = clamp(round(scaled), 1.0, view.tones - 1.0);
    float soft = max(fwidth(scaled), 1e-6);
    return (border - 1.0 + clamp((scaled - border) / soft + 0.5, 0.0, 1.0)) / (view.tones - 1.0);
}

// A patch of light from 0 to 1: soft or, in the toon style, one flat shape.
float patch_of(float value) {
    return toon() ? 0.5 * crisp(value - 0.35) : value;
}
