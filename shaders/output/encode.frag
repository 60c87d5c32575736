#version 450 core
// Turns blended light into what files and screens hold: 8-bit sRGB with straight alpha.
#include "output/finish.glsl"
#include "shared/hash.glsl"
#include "shared/interface.glsl"

layout(binding = picture_unit) uniform sampler2D blended;

layout(location = 0) out vec4 encoded;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 color = finished(texelFetch(blended, pixel, 0));
    // Noise hides the steps in a gradient. It stays under half a step, less the error of a half
    // float, so a colour that was given exactly comes out exactly.
    // Workaround "unorm-rounding": a driver may store either neighbour of a value that lies between
    // two steps, and a flat colour would be speckled. So it is rounded here.
    float noise = float(scramble(uint(pixel.y << 16 | pixel.x)) >> 8u) / 16777216.0 - 0.5;
    // For a map, only enough that flat or still is 128 and not 127.
    if (writes_map()) noise = 0.01;
    encoded = vec4(round(color.rgb * 255.0 + 0.72 * noise) / 255.0, color.a);
}
