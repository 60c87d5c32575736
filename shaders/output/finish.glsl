// The last of a frame's light, as a file holds it: sRGB or a map's value, with straight alpha.
#include "common/color.glsl"
#include "common/maps.glsl"
#include "common/view.glsl"

layout(location = 0) in vec2 screen;

// Where nothing covers the pixel, only the camera moves it.
vec3 encoded_motion(vec4 blended) {
    vec2 place = (2.0 * screen - 1.0) / view.to_clip;
    vec2 travel = blended.a > 0.002 ? blended.xy / blended.a : vec2(0.0);
    vec2 seen = (travel - view.pan) * view.zoom + place * (view.zoom - 1.0);
    return vec3(clamp(0.5 + seen * view.to_vector, 0.0, 1.0), 0.0);
}

vec4 finished(vec4 light) {
    if (writes == output_motion) return vec4(encoded_motion(light), light.a);
    if (writes == output_normals) {
        return has.transparent ? vec4(encoded_normal(light), light.a)
                               : vec4(encoded_normal(over(light, normal_leaning(vec2(0.0)))), 1.0);
    }
    if (has.transparent) light = with_glow_covered(light);
    return vec4(straight_srgb(light), light.a);
}
