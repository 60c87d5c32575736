#version 450 core
// The parts of the liquid that change slowly across it, on a grid coarser than pixels.
#include "water/liquid.glsl"

layout(location = 0) out vec4 first;
layout(location = 1) out vec4 second;
// For depths.frag: the liquid with no caustics or refraction, and how strong the caustics are.
layout(location = 2) out vec4 light_and_net;
layout(location = 3) out vec4 through;

void main() {
    Wave wave = wave_at(position.x);
    float under = max(wave.height - position.y, 0.0);
    Ripples ripples = ripples_at(wave, under);
    first = vec4(ripples.shift, ripples.warp);
    second = vec4(ripples.beams, ripples.focus, ripples.lit, 0.0);
    if (!has.depths) return;
    Liquid liquid = liquid_under(wet_at(position, wave.height), 0.0);
    light_and_net = vec4(liquid.light.rgb,
                         water.caustics * net_strength(ripples, smooth_depth(position, under)));
    through = liquid.through;
}
