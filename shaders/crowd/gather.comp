#version 450 core
// Adds each droplet of a crowd to a cell, and notes how dense the spray may be for it to be picked.
#include "crowd/batch.glsl"
#include "droplets/billboard.glsl"

// How many of the picked cover a pixel, where the spray is denser than that.
const float layers = 0.4;
const float merging_layers = 1.5;

const float always = 6e4;

// How much it adds at its middle, and how many pixels of that it comes to.
vec2 peak_and_area(Billboard billboard, float head, float tail) {
    // The integrals of the shapes in droplets/draw.frag.
    if (has.merging)
        return vec2(1.0, head * (0.785 * head + 0.27 * max(tail, min(2.0 * tail, 1.3 * head))));
    float opacity = pass.color.a * billboard.opacity;
    float end = head - taper_of(head, tail) * tail;
    float area = 1.571 * (head * head + end * end) + tail * (head + end);
    // A soft edge lets more through than its area would say.
    float whole = -log2(max(1.0 - opacity, 1e-3));
    float edge = -2.0 * log2(1.0 - 0.5 * opacity);
    return vec2(mix(whole, edge, min(0.4 / head, 1.0)), area + 0.26);
}

void main() {
    Batch batch = own_batch();
    Thrown thrown = thrown_with(droplet_at(batch.first));
    BurstRecord burst = thrown.burst;
    Surface home = surfaces[min(burst.pool, most_surfaces - 1u)];
    vec2 from_home = offset_between(home.origin, view.center);
    float pixel = view.pixel;
    vec2 size = vec2(pass.size);
    float cell = pass.cell;
    float crowding = pass.crowding;

    for (uint index = gl_LocalInvocationID.x; index < batch.count; index += crowd_lanes) {
        uint serial = batch.first + index;
        Droplet droplet = droplet_at(serial);
        Billboard billboard;
        bool shown = shape_of(serial, droplet, thrown, billboard);
        float head = billboard.head / pixel;
        float tail = billboard.tail / pixel;

        // All its weight goes to one place in it, the same for all its life.
        uint dice = hash(burst.key + serial, 2u);
        vec4 chance = unpackUnorm4x8(dice);
        vec2 aside = (2.0 * chance.xy - 1.0) * (has.merging ? 0.55 : 0.85) * billboard.head;
        float back = chance.z * mix(chance.z, 1.0, has.merging ? 0.3 : 0.55) * billboard.tail;
        vec2 place = billboard.in_view + aside - billboard.forward * back;
        vec2 at = place * vec2(1.0, -1.0) / pixel + 0.5 * size;

        vec2 shape = peak_and_area(billboard, head, tail);
        float weight = shape.x * shape.y / (cell * cell);
        // One that is still under the surface shows only by the liquid that it draws up.
        if (droplet.state == droplet_hidden) {
            float above = place.y + from_home.y - height_at(home, place.x + from_home.x);
            weight *= has.merging ? ramp(-merge_fade, 0.0, above) : 0.0;
        }
        // One that a surface or a wall may cut must be drawn to be cut.
        bool apart = chance.w > crowding || droplet.state == droplet_landing ||
                     billboard.wall.z < billboard.head || weight > 100.0;
        bool inside = all(greaterThanEqual(at, vec2(0.0))) && all(lessThan(at, size));
        float reach = 2.0 * head + tail + 1.0;
        shown = shown && all(greaterThan(at, vec2(-reach))) && all(lessThan(at, size + reach));
        Vote vote = Vote(ivec2(clamp(at, vec2(0.0), size - 0.5) / cell), random(dice, 0u), weight,
                         shape.x * (has.merging ? merging_layers : layers));
        if (apart || !inside) vote = Vote(vote.cell, 0.0, 0.0, always);
        uvec2 texel = shown ? texel_of(vote) : uvec2(0u);
        imageStore(votes, int(batch.first_vote + index), uvec4(texel, 0u, 0u));
        add_to_cell(vote_from(texel), 1.0);
    }
}
