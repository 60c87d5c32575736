#version 450 core
// A puff of mist where a stream lands. In the flat styles it is a billow, which shrinks away.
#include "common/noise.glsl"
#include "crown/strand.glsl"
#include "water/water.glsl"

layout(location = 0) in vec2 position;
layout(location = 0) out vec4 light;

void main() {
    vec2 q = place.yx / girth.x;
    float spent = stuff.x;
    float wisps = textureLod(noise_texture, 0.09 * q + stuff.y * vec2(1.0, 7.0), 1.0).r;
    float above = position.y - height_at(water.surface, position.x - water.pool_x.x);
    float cover = 0.22 * girth.w * ramp(1.0, 0.1, length(q)) * ramp(0.2, 0.8, wisps) *
                  ramp(0.0, 0.15, spent) * ramp(1.0, 0.3, spent) * ramp(-0.3 * girth.x, 0.0, above);
    if (flat_style()) {
        float size = 0.5 * min(girth.w, 1.0) * ramp(0.0, 0.15, spent) * ramp(0.7, 0.2, spent);
        cover = coverage((size * (0.8 + 0.4 * wisps) - length(q)) * girth.x) * step(1e-3, size);
    }
    light = mix(water.foam_color, water.color, flat_style() ? 0.0 : 0.7) * min(cover, 1.0);
}
