// The last of a frame's light, as a file holds it: sRGB or a normal, with straight alpha.
#include "common/color.glsl"
#include "common/normals.glsl"
#include "common/variant.glsl"

vec4 finished(vec4 light) {
    if (writes == output_normals) {
        return has.transparent ? vec4(encoded_normal(light), light.a)
                               : vec4(encoded_normal(over(light, normal_leaning(vec2(0.0)))), 1.0);
    }
    if (has.transparent) light = with_glow_covered(light);
    return vec4(straight_srgb(light), light.a);
}
