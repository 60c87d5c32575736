#version 450 core
// Draws small droplets with no triangles: each adds how much light it stops to the pixels under it.
// The sums are integers, so their order does not matter. One word holds two pixels side by side.
#include "droplets/by_length.glsl"

layout(local_size_x = droplets_per_group) in;

// For each group, where its droplets begin and how many they are.
layout(binding = list_unit) uniform usamplerBuffer batches;
layout(binding = sums_image, r32ui) restrict uniform uimage2D sums;

// Far enough past opaque that a carry on its way in or out makes no difference.
const int full = splat_opaque + 2 * splat_halving;

ivec2 halves(uint word) {
    return ivec2(word & 0xffffu, word >> 16u);
}

// A half that overflows was opaque long since, so it is filled again and its carry is taken back.
void add(ivec2 word, ivec2 amounts) {
    do {
        ivec2 after =
            halves(imageAtomicAdd(sums, word, uint(amounts.x + amounts.y * 65536))) + amounts;
        int carry = after.x >> 16;
        amounts = ivec2(carry * full, max((after.y + carry) >> 16, 0) * full - carry);
    } while (amounts != ivec2(0));
}

// The light through a pixel is the product of each 1 - opacity, so their -log2 can be summed.
void cover(ivec2 word, vec2 opacities) {
    vec2 halvings = -log2(max(1.0 - opacities, exp2(-float(splat_opaque / splat_halving))));
    ivec2 amounts = ivec2(halvings * float(splat_halving) + 0.5);
    // A few droplets fill a pixel, and then the rest need not queue for it.
    if (has.solid) amounts *= ivec2(lessThan(halves(imageLoad(sums, word).r), ivec2(full)));
    if (amounts != ivec2(0)) add(word, amounts);
}

// How many pixels below the head the surface is, `right` pixels to the right of it.
float surface_below(Billboard billboard, Surface surface, float right) {
    float x = billboard.in_pool.x + right * view.pixel;
    return billboard.pool >= 0 && spans(surface, x)
               ? (billboard.in_pool.y - height_at(surface, x)) / view.pixel
               : 1e6;
}

Drawn member_of(uvec2 batch, uint member) {
    member = min(member, batch.y - 1u);
    return has.crowd ? drawn_at(0u, batch.x + member) : drawn_at(batch.x, member);
}

void main() {
    uint group = pass.first_batch + gl_WorkGroupID.x;
    uint first = group * droplets_per_group;
    uvec2 batch =
        has.crowd ? uvec2(first, picked_count() - first) : texelFetch(batches, int(group)).xy;
    uint own = member_by_length(member_of(batch, gl_LocalInvocationID.x).serial);
    Billboard billboard;
    if (own >= batch.y || !billboard_of(member_of(batch, own), billboard)) return;
    Surface surface = surfaces[max(billboard.pool, 0)];

    // From here on lengths are in pixels, y is down, and a pixel's centre is a whole number.
    vec2 centre = (0.5 + 0.5 * to_clip(billboard.in_view).xy) * vec2(pass.size) - 0.5;
    vec2 forward = vec2(billboard.forward.x, -billboard.forward.y);
    float head = billboard.head / view.pixel;
    float tail = billboard.tail / view.pixel;
    float taper = taper_of(head, tail);
    float edge = head + 0.5;
    vec2 least = min(vec2(-edge), -forward * tail - (edge - taper * tail));
    vec2 most = max(vec2(edge), -forward * tail + (edge - taper * tail));
    float opacity = pass.color.a * billboard.opacity;

    vec2 low = max(ceil(centre + least), vec2(pass.area.xy));
    vec2 high = min(floor(centre + most), vec2(pass.area.zw - 1));
    if (!all(lessThanEqual(low, high))) return;
    vec2 spine = vec2(min(-forward.x * tail, 0.0), max(-forward.x * tail, 0.0));
    float run = abs(forward.x) < 1e-3 ? 1e-3 : forward.x;
    float rise = forward.y / run;
    float thickness = (edge + 0.1) / abs(run);  // Of its band, up and down.
    ivec2 word = ivec2(int(low.x) >> 1, 0);
    do {
        vec2 x = float(2 * word.x) - centre.x + vec2(0.0, 1.0);
        vec2 cut =
            vec2(surface_below(billboard, surface, x.x), surface_below(billboard, surface, x.y)) +
            0.5;
        // The further a column is from the droplet's spine, the fewer rows it has.
        float aside = max(max(spine.x - x.y, x.x - spine.y), 0.0);
        float inset = edge - sqrt(max(edge * edge - aside * aside, 0.0));
        vec2 rows = vec2(min(-forward.y * tail, 0.0), max(-forward.y * tail, 0.0)) +
                    vec2(inset - edge, edge - inset);
        // A slanting one crosses only a part of each.
        vec2 crossing = x * rise;
        rows = vec2(max(rows.x, min(crossing.x, crossing.y) - thickness),
                    min(rows.y, max(crossing.x, crossing.y) + thickness));
        word.y = int(max(low.y, ceil(centre.y + rows.x)));
        int last_row = int(min(high.y, floor(centre.y + rows.y)));
        vec2 back = -x * forward.x;
        if (word.y > last_row) continue;
        do {
            float y = float(word.y) - centre.y;
            vec2 behind = clamp(back - y * forward.y, 0.0, tail);
            vec2 right = x + forward.x * behind;
            vec2 down = y + forward.y * behind;
            vec2 inside = edge - taper * behind - sqrt(right * right + down * down);
            cover(word, opacity * clamp(inside, 0.0, 1.0) * clamp(cut - y, 0.0, 1.0));
        } while (++word.y <= last_row);
    } while (2 * ++word.x <= int(high.x));
}
