// Tiling noise from a texture that noise/make.frag draws once. `p` is counted in cells.
//   r, g: two smooth noises around 0.5   b: distance to a cell's wall   a: distance to its centre
#include "shared/hash.glsl"
#include "shared/interface.glsl"

layout(binding = noise_unit) uniform sampler2D noise_texture;

vec4 noise_at(vec2 p) {
    return texture(noise_texture, p / float(noise_cells));
}

// The same with no mipmaps, which is quicker to read.
layout(binding = fine_noise_unit) uniform sampler2D fine_noise_texture;

vec4 fine_noise_at(vec2 p) {
    return textureLod(fine_noise_texture, p / float(noise_cells), 0.0);
}

// For pixels that are each `cells` across.
// Workaround "mipmap-choice": left to choose the mipmap, drivers choose differently, and a warped
// pattern shows a seam where the choice changes.
vec4 noise_at(vec2 p, float cells) {
    return textureLod(noise_texture, p / float(noise_cells),
                      round(log2(cells * float(noise_side / noise_cells))));
}

// Three octaves, around 0.5.
float rough_noise(vec2 p) {
    return 0.57 * noise_at(p).r + 0.29 * noise_at(2.0 * p + 5.3).g +
           0.14 * noise_at(4.0 * p + 1.7).r;
}

// Three random numbers for one cell of a grid. Each `stream` has others.
vec3 cell_random(vec2 cell, uint stream) {
    uint bits = hash(hash(stream, uint(int(cell.x))), uint(int(cell.y)));
    return vec3(uvec3(bits, bits >> 10u, bits >> 20u) & 1023u) / 1023.0;
}
