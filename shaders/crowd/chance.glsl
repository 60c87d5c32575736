// How likely a droplet of a crowd is to be picked.
#include "crowd/batch.glsl"

layout(binding = density_image, rg16f) restrict readonly uniform image2D density;

// The first and the last cell that have a density in this frame.
ivec4 fresh_cells() {
    return ivec4(vec4(pass.area) / pass.cell);
}

float chance_of(Vote vote, ivec4 fresh) {
    vec2 there = imageLoad(density, clamp(vote.cell, fresh.xy, fresh.zw)).xy;
    return vote.sparse > 0.0 ? clamp(vote.sparse / max(there.x, 1e-6), there.y, 1.0) : 0.0;
}
