#version 450 core
// As deep.frag, where only the caustics, what shows through and the nearer part of the reflection
// have edges. The rest comes from ripples.frag.
#include "water/emit.glsl"
#include "water/liquid.glsl"

layout(binding = depths_unit) uniform sampler2D coarse_liquid[2];

void main() {
    vec4 ripples = textureLod(coarse_ripples[0], in_target(position), 0.0);
    vec4 light_and_net = textureLod(coarse_liquid[0], in_target(position), 0.0);
    vec4 through = textureLod(coarse_liquid[1], in_target(position), 0.0);
    Liquid liquid = Liquid(vec4(light_and_net.rgb, 1.0 - through.a), through);
    carried = has.lapping ? 0.0 : water.carried;
    if (has.caustics) liquid = with_net(liquid, light_and_net.a * net_of_light(ripples.zw));
    if (has.refraction) liquid = refracting(liquid, ripples.xy);
    if (has.reflection) {
        Wave wave = wave_at(position.x);
        vec4 mirrored = reflected(wave, max(wave.height - position.y, 0.0));
        liquid = under_paint(mirrored * (1.0 - coarse_share_of_reflection()), liquid);
    }
    emit(liquid, 1.0);
}
