// Where a pool among ground is wet, to the pixel. The picture is cut into upright strips, and each
// has a few spans of y that are the pool's: see render/wet_spans.h.
#include "water/water.glsl"

layout(binding = wet_spans_unit) uniform samplerBuffer wet_spans;

struct Wet {
    float cover;    // Of the pixel, that ground leaves free.
    float surface;  // Straight above or below it.
    float floor;
    ivec2 nodes;  // The first and the last of its run. The surface goes on level beyond them.
};

// A strip's texels are its damp ground, and then two for each span.
int first_texel_at(float x) {
    int strip = clamp(int((x - water.strip_left) / water.strip_width), 0, water.strip_count - 1);
    return strip * (1 + 2 * water.spans_each);
}

// How much of a pixel is above an edge that runs from one height to another across its strip.
float above_edge(float y, vec2 edge) {
    float share = (y - 0.5 * (edge.x + edge.y)) / (abs(edge.y - edge.x) + view.pixel);
    return clamp(share * sharpness() + 0.5, 0.0, 1.0);
}

// All but its surface.
Wet free_at(vec2 point) {
    Wet wet = Wet(0.0, 0.0, 0.0, ivec2(0));
    int first = first_texel_at(point.x) + 1;
    int best = first;
    for (int texel = first; texel < first + 2 * water.spans_each; texel += 2) {
        vec4 span = texelFetch(wet_spans, texel);
        float cover = above_edge(point.y, span.xy) * (1.0 - above_edge(point.y, span.zw));
        if (cover <= wet.cover) continue;
        wet.cover = cover;
        wet.floor = min(span.x, span.y) + water.tuck;
        best = texel;
    }
    wet.nodes = ivec2(texelFetch(wet_spans, best + 1).xy);
    return wet;
}

// How much of a pixel is the pool's to draw on, above its surface or below.
float clear_of_ground(vec2 point) {
    return has.ground ? free_at(point).cover : 1.0;
}

// With no shore, `height` is the surface.
Wet wet_at(vec2 point, float height) {
    if (!has.ground) return Wet(1.0, height, -water.surface.depth, ivec2(0, water.surface.edges));
    Wet wet = free_at(point);
    vec2 ends = vec2(wet.nodes) * water.surface.spacing;
    wet.surface = height_at(water.surface, clamp(point.x - water.pool_x.x, ends.x, ends.y));
    // A film fades out, so the line tapers at a shore and a damp slope does not glitter.
    float depth = wet.surface - wet.floor;
    wet.cover *= pixel_art() ? step(0.25 * view.pixel, depth)
                             : ramp(0.0, 0.6 * water.half_line + 0.004, depth);
    return wet;
}

// Whether a fragment can be dropped. Its neighbours take derivatives, so they must be dry too.
bool is_ashore(Wet wet) {
    return has.ground && wet.cover + fwidth(wet.cover) == 0.0;
}
