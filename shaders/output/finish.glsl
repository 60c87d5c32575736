// The last of a frame's light, as a file holds it: sRGB or a normal, with straight alpha.
#include "common/color.glsl"
#include "common/normals.glsl"

vec4 finished(vec4 light) {
#if defined(NORMALS) && defined(TRANSPARENT)
    return vec4(encoded_normal(light), light.a);
#elif defined(NORMALS)
    return vec4(encoded_normal(over(light, normal_leaning(vec2(0.0)))), 1.0);
#elif defined(TRANSPARENT)
    light = with_glow_covered(light);
#endif
    return vec4(straight_srgb(light), light.a);
}
