#version 450 core
// One droplet, cut off where it is under the surface: a round head that tapers to a tail, a sprite,
// or a soft weight for merging. A bubble is cut off where it is above.
#include "common/art.glsl"
#include "common/maps.glsl"
#include "droplets/pass.glsl"
#include "droplets/surface_table.glsl"

layout(binding = picture_unit) uniform sampler2D sprite;

layout(location = 0) in vec2 local;
layout(location = 1) in vec2 in_pool;
layout(location = 2) flat in vec3 shape;
layout(location = 3) flat in int pool;
layout(location = 4) flat in vec2 forward;
layout(location = 5) flat in vec3 wall;
layout(location = 7) flat in vec2 travel;

layout(location = 0) out vec4 light;

void main() {
    float head = shape.x;
    float behind = clamp(-local.x, 0.0, shape.y);
    float radius = head - taper_of(head, shape.y) * behind;
    if (pixel_art()) radius = max(radius, min(head, 0.5 * view.pixel));
    float away = length(local + vec2(behind, 0.0));
    bool over_pool = pool >= 0 && spans(surfaces[pool], in_pool.x);
    float above = over_pool ? in_pool.y - height_at(surfaces[pool], in_pool.x) : 1e3;

    if (has.merging) {
        // The weight is (1 - d²/r²)³. The tail fades more than it narrows, so it ends round and
        // necks where it meets another.
        float along = behind / max(shape.y, 2.0 * head);
        float falloff = max(1.0 - away * away / (head * head), 0.0) *
                        (1.0 - 0.42 * along * (2.0 - along) - 0.3 * along * along * along);
        vec3 summed =
            writes == output_motion ? vec3(travel, 0.0) : pass.color.rgb / max(pass.color.a, 1e-3);
        light = vec4(summed, 1.0) * shape.z * falloff * falloff * falloff *
                ramp(-merge_fade, 0.0, above);
        // It is far wider than its droplet, and would bulge through a thin wall.
        if (has.blockers)
            light *=
                ramp(-0.1 * head, 0.1 * head, wall.z + dot(local + vec2(behind, 0.0), wall.xy));
    } else if (has.art) {
        // The top of the picture leads.
        vec2 uv = vec2(0.5 - 0.5 * local.y / head, (head - local.x) / (2.0 * head + shape.y));
        float within = step(max(abs(uv.x - 0.5), abs(uv.y - 0.5)), 0.5);
        light = art_at(sprite, uv, vec2(2.0 * head, 2.0 * head + shape.y)) * within * shape.z *
                coverage(above);
    } else if (has.bubbles) {
        float shell = ramp(0.45 * head + view.pixel, 0.0, radius - away);
        float glint = coverage(0.2 * head - length(local - vec2(0.4, 0.35) * head));
        light = pass.color * shape.z * coverage(radius - away) *
                max(0.08 + 0.6 * shell * shell, glint) * coverage(over_pool ? -above : 1e3);
    } else {
        light = pass.color * shape.z * coverage(radius - away) * coverage(above);
    }
    if (writes_map() && !has.merging) {
        vec2 lean = (local + vec2(behind, 0.0)) / max(radius, 1e-9);
        light = map_value(forward * lean.x + vec2(-forward.y, forward.x) * lean.y, travel) *
                light.a / max(pass.color.a, 1e-3);
    }
    if (has.paint) light = as_paint(light);
}
