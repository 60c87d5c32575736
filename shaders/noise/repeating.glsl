// Noise that is worked out afresh, and repeats after any whole number of cells.
// Workaround "llvmpipe-many-loops": a tile's liquid calls this a dozen times, and with its corners
// and cells as loops, llvmpipe takes most of a minute to compile it among ground. So they are
// written out.
#include "shared/hash.glsl"

// Cells with random numbers, which repeat after `period`. Each turns into the cell that is `ahead`
// of it as `change` goes from 0 to 1. Moved along by as many meanwhile, it ends as it began.
struct Lattice {
    vec2 period;
    float ahead;
    float change;
};

vec2 cell_dice(vec2 cell, vec2 period, uint stream) {
    uvec2 wrapped = uvec2(mod(cell + 0.5, period));
    uint key = hash(hash(stream, wrapped.x), wrapped.y);
    return vec2(random(key, 0u), random(key, 1u));
}

vec2 cell_point(vec2 cell, Lattice lattice, uint stream) {
    vec2 own = cell_dice(cell, lattice.period, stream);
    if (lattice.ahead == 0.0) return own;
    vec2 other = cell_dice(cell + vec2(lattice.ahead, 0.0), lattice.period, stream);
    // A mean of two is nearer the middle than either, and the cells would line up half way.
    float share = smoothstep(0.0, 1.0, lattice.change);
    return clamp(0.5 + (mix(own, other, share) - 0.5) / length(vec2(share, 1.0 - share)), 0.0, 1.0);
}

// Perlin's gradient noise: each corner's g · (p - corner), blended by 6t⁵ - 15t⁴ + 10t³.
float corner_share(vec2 p, vec2 corner, Lattice lattice, uint stream) {
    vec2 cell = floor(p);
    vec2 t = p - cell;
    vec2 weight = t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
    vec2 share = mix(1.0 - weight, weight, corner);
    float angle = 6.2831853 * cell_point(cell + corner, lattice, stream).x;
    return share.x * share.y * dot(vec2(cos(angle), sin(angle)), t - corner);
}

float smooth_noise(vec2 p, Lattice lattice, uint stream) {
    return 0.5 + 0.75 * (corner_share(p, vec2(0.0, 0.0), lattice, stream) +
                         corner_share(p, vec2(1.0, 0.0), lattice, stream) +
                         corner_share(p, vec2(0.0, 1.0), lattice, stream) +
                         corner_share(p, vec2(1.0, 1.0), lattice, stream));
}

// Worley's: the distances to the nearest two of some scattered points, one in each cell.
vec2 with_cell(vec2 nearest, vec2 p, vec2 offset, Lattice lattice) {
    vec2 cell = floor(p) + offset;
    float away = distance(p, cell + 0.1 + 0.8 * cell_point(cell, lattice, 3u));
    return vec2(min(nearest.x, away), clamp(away, nearest.x, nearest.y));
}

vec2 with_row(vec2 nearest, vec2 p, float row, Lattice lattice) {
    nearest = with_cell(nearest, p, vec2(-1.0, row), lattice);
    nearest = with_cell(nearest, p, vec2(0.0, row), lattice);
    return with_cell(nearest, p, vec2(1.0, row), lattice);
}

vec2 nearest_two(vec2 p, Lattice lattice) {
    vec2 nearest = with_row(vec2(9.0), p, -1.0, lattice);
    nearest = with_row(nearest, p, 0.0, lattice);
    return with_row(nearest, p, 1.0, lattice);
}

// The four channels that common/noise.glsl describes.
vec4 repeating_noise(vec2 p, Lattice lattice) {
    vec2 cells = nearest_two(p, lattice);
    return vec4(smooth_noise(p, lattice, 1u), smooth_noise(p + 0.37, lattice, 2u),
                cells.y - cells.x, cells.x);
}

vec4 repeating_noise(vec2 p, vec2 period) {
    return repeating_noise(p, Lattice(period, 0.0, 0.0));
}
