// The last of a frame's light, as a file holds it: sRGB or a normal, with straight alpha.
#include "common/color.glsl"
#include "common/normals.glsl"

float brightest(vec4 light) {
    return max(light.r, max(light.g, light.b));
}

vec4 finished(vec4 light) {
#if defined(NORMALS) && defined(TRANSPARENT)
    return vec4(encoded_normal(light), light.a);
#elif defined(NORMALS)
    return vec4(encoded_normal(over(light, normal_leaning(vec2(0.0)))), 1.0);
#elif defined(TRANSPARENT)
    // A glow is light with no cover, which straight alpha cannot hold. It gets just enough.
    light.a = min(max(light.a, brightest(light)), 1.0);
#endif
    return vec4(straight_srgb(light), light.a);
}
