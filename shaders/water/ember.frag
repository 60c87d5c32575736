#version 450 core
// A spark with a halo. It adds light and no cover.
#include "common/view.glsl"

layout(location = 0) in vec2 offset;
layout(location = 1) flat in vec4 speck;
layout(location = 2) in vec3 fading;

layout(location = 0) out vec4 light;

void main() {
    float away = length(offset);
    float radius = speck.w * sqrt(clamp(fading.y, 0.0, 1.0));
    float halo = max(1.0 - away / (5.0 * radius + 1e-6), 0.0) * exp(-away / (2.0 * radius + 1e-6));
    float spark = coverage(radius - away) - coverage(-radius - away);
    light = vec4(speck.rgb * (2.5 * spark + 0.5 * halo) * ramp(0.0, 0.1, fading.x) * fading.z, 0.0);
}
