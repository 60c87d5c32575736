#version 450 core
// A body: its sprite, or its colour and finish with a bevel that is lit from above.
// A picture layer is drawn as a box with a sprite.
#include "common/art.glsl"
#include "common/noise.glsl"
#include "common/maps.glsl"
#include "common/style.glsl"

// For each slab of a polygon, where its sides begin and end in this same row. A side is its ends.
layout(binding = sides_unit) uniform samplerBuffer sides;
layout(binding = picture_unit) uniform sampler2D sprite;

layout(location = 0) flat in BodyInstance body;

layout(location = 0) out vec4 light;

// The fragment from the body's position, before it is turned. It is worked out and not
// interpolated, because a quad's corners snap to a grid, which would shift a sprite's texels.
vec2 own_point() {
    vec2 offset = vec2(1.0, -1.0) * gl_FragCoord.xy * view.pixel - 1.0 / view.to_clip;
    if (has.nearest || pixel_art()) offset += tie_break();
    offset -= body.position;
    return vec2(dot(offset, body.rotation), dot(offset, vec2(-body.rotation.y, body.rotation.x)));
}

vec2 local;  // Set to own_point() by main().

// The nearest point of a body's outline.
struct Edge {
    float inside;  // How far in the fragment is; negative if it is out.
    vec2 outward;
};

Edge box_edge(vec2 point) {
    vec2 offset = point - body.box_centre;
    vec2 inside = 0.5 * body.box_size - abs(offset);
    return inside.x < inside.y ? Edge(inside.x, vec2(sign(offset.x), 0.0))
                               : Edge(inside.y, vec2(0.0, sign(offset.y)));
}

Edge circle_edge() {
    return Edge(body.radius - length(local), local / max(length(local), 1e-6));
}

// The nearest of the sides in the fragment's slab: any others are too far to matter. It is inside
// if a ray to the right crosses an odd number of them.
Edge polygon_edge() {
    float nearest = 1e30;
    vec2 outward = vec2(1.0, 0.0);
    bool at_corner = false;
    bool inside = false;
    float slabs = float(body.slab_count);
    float slab = ((local.y - body.box_centre.y) / body.box_size.y + 0.5) * slabs;
    ivec2 listed =
        ivec2(texelFetch(sides, int(body.first_slab) + int(clamp(slab, 0.0, slabs - 1.0))).xy);
    for (int i = listed.x; i < listed.y; ++i) {
        vec4 side = texelFetch(sides, i);
        vec2 along = side.zw - side.xy;
        vec2 offset = local - side.xy;
        bool on_left = along.x * offset.y > along.y * offset.x;
        if ((side.y > local.y) != (side.w > local.y) && on_left == (along.y > 0.0))
            inside = !inside;
        float share = dot(offset, along) / dot(along, along);
        offset -= along * clamp(share, 0.0, 1.0);
        if (dot(offset, offset) < nearest) {
            nearest = dot(offset, offset);
            // Two sides are equally near a corner, and rounding would pick one or the other.
            at_corner = (share < 0.0 || share > 1.0) && nearest > 1e-12;
            outward = at_corner ? offset : vec2(along.y, -along.x);
        }
    }
    return Edge(inside ? sqrt(nearest) : -sqrt(nearest),
                normalize(at_corner && inside ? -outward : outward));
}

// Boards that run along the body's longer side.
float wood(Edge edge) {
    vec2 size = body.box_size;
    vec2 p = local - body.box_centre + 0.5 * size;
    if (size.y > size.x) {
        size = size.yx;
        p = p.yx;
    }
    float board = size.y / max(round(size.y / 0.2), 1.0);
    float grain =
        textureLod(noise_texture, vec2(0.09 * p.x + 0.31 * floor(p.y / board), 1.3 * p.y), 1.0).r;
    float gap = coverage(0.008 - abs(p.y - board * round(p.y / board))) * step(0.03, edge.inside);
    return (toon() ? 1.0 : 0.55 + 0.9 * grain) * (1.0 - 0.55 * gap);
}

// Broken faces, lit from above.
float stone() {
    vec2 p =
        local / clamp(0.45 * min(body.box_size.x, body.box_size.y), 0.3, 1.1) / float(noise_cells);
    vec4 coarse = textureLod(noise_texture, p * vec2(0.8, 1.3), 0.0);
    float relief =
        coarse.a - textureLod(noise_texture, (p + vec2(0.0, 0.004)) * vec2(0.8, 1.3), 0.0).a;
    float crack = ramp(0.07, 0.0, coarse.b) * ramp(0.4, 0.6, coarse.g);
    float rough = textureLod(noise_texture, 4.0 * p, 1.0).r;
    return 0.4 +
           posterised(clamp(0.42 - 3.5 * relief + 0.45 * (rough - 0.5) - 0.35 * crack, 0.0, 1.0)) *
               1.1;
}

// Which way an edge faces in the world.
vec2 facing_of(Edge edge) {
    return body.rotation * edge.outward.x +
           vec2(-body.rotation.y, body.rotation.x) * edge.outward.y;
}

vec4 color_at(Edge edge) {
    if (has.art) {
        vec2 uv = 0.5 + vec2(body.flip, -1.0) * (local - body.box_centre) / body.box_size;
        return art_at(sprite, uv, body.box_size) * body.color.a;
    }
    float bevel = min(0.16 * min(body.box_size.x, body.box_size.y), 0.07);
    vec2 facing = facing_of(edge);
    float shade = mix(1.0, 0.85 + 0.6 * dot(facing, vec2(-0.35, 0.94)),
                      coverage(bevel + view.outline - edge.inside));
    if (body.finish == finish_wood) shade *= wood(edge);
    if (body.finish == finish_stone) shade *= stone();
    vec4 color = vec4(body.color.rgb * shade, body.color.a);
    return view.outline > 0.0 ? mix(color, view.outline_color, coverage(view.outline - edge.inside))
                              : color;
}

// How much of the pixel is inside the outline.
float cover_at(Edge edge) {
    // A soft edge would blur pixel art, and would show as a seam between one layer and the next.
    if (has.nearest) return step(0.0, edge.inside);
    return has.layer ? step(0.0, box_edge(local + tie_break()).inside) : coverage(edge.inside);
}

// How far the fragment moves by the next frame, as the body goes and turns.
vec2 travel() {
    vec2 arm = body.rotation * local.x + vec2(-body.rotation.y, body.rotation.x) * local.y;
    return body.travel + arm * (cos(body.turn) - 1.0) + vec2(-arm.y, arm.x) * sin(body.turn);
}

void main() {
    local = own_point();
    Edge edge = body.slab_count > 0u ? polygon_edge()
                : body.radius > 0.0  ? circle_edge()
                                     : box_edge(local);
    light = color_at(edge) * cover_at(edge);
    if (writes_map()) {
        // A circle is a ball, and anything else has a rounded edge.
        float rounding = body.radius > 0.0
                             ? body.radius
                             : min(0.25 * min(body.box_size.x, body.box_size.y), edge_shading);
        light =
            map_value(facing_of(edge) * max(1.0 - edge.inside / rounding, 0.0), travel()) * light.a;
    }
    if (has.paint) light = as_paint(light);
}
