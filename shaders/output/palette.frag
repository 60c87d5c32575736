#version 450 core
// The pixel style's last step: each pixel takes the nearest colour of the palette, and hard alpha.
#include "output/finish.glsl"
#include "shared/interface.glsl"

layout(std140, binding = pass_binding) uniform PassBlock {
    PalettePass pass;
};
layout(binding = list_unit) uniform samplerBuffer palette;  // sRGB.
layout(binding = picture_unit) uniform sampler2D blended;

layout(location = 0) out vec4 encoded;

// Bayer's 4x4 matrix, from 0 to 1.
float threshold(ivec2 pixel) {
    int mixed = pixel.x ^ pixel.y;
    return (float((mixed & 1) << 3 | (pixel.y & 1) << 2 | (mixed & 2) | (pixel.y & 2) >> 1) + 0.5) /
           16.0;
}

vec3 nearest_to(vec3 color) {
    vec3 best = color;
    float least = 1e9;
    int count = int(pass.count);
    for (int entry = 0; entry < count; ++entry) {
        vec3 offered = texelFetch(palette, entry).rgb;
        vec3 error = offered - color;
        float away = dot(error * error, vec3(0.3, 0.5, 0.2));
        if (away < least) {
            least = away;
            best = offered;
        }
    }
    return best;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 light = texelFetch(blended, pixel, 0);
    vec3 color = finished(light).rgb;
    float solid = step(0.5, finished(light).a);
    // Edges are hard already, so any fair cover is liquid, however clear. Of a glow, only sparks
    // stay.
    if (has.transparent)
        solid = light.a >= 0.2 || (!writes_map() && brightest(light) >= 0.6) ? 1.0 : 0.0;
    if (writes_map()) {
        encoded = vec4(round(color * 255.0 + 0.01) / 255.0, solid);
        return;
    }
    vec3 chosen = nearest_to(color);
    // Dither with the colour that lies beyond this one, if the pixel is well on the way to it.
    vec3 other = nearest_to(color + 2.0 * (color - chosen));
    vec3 way = other - chosen;
    float share = dot(color - chosen, way) / max(dot(way, way), 1e-9);
    // Two colours far apart would read as noise, and not as the one between them.
    if (pass.dither > 0.0 && dot(way, way) < 0.1 && share > mix(0.5, threshold(pixel), pass.dither))
        chosen = other;
    encoded = vec4(round(chosen * 255.0) / 255.0, solid);
}
