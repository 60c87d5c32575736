// One of a crown's drops, from what droplets/draw.vert hands on: a round head and a narrower tail.
#include "crown/field.glsl"
#include "water/water.glsl"

layout(location = 0) in vec2 local;

layout(location = 2) flat in vec3 shape;

layout(location = 4) flat in vec2 forward;
layout(location = 7) flat in vec2 travel;

Skin bead_skin() {
    // An egg, which is a circle in its own measure.
    float length_back = shape.x + (local.x < 0.0 ? shape.y : 0.0);
    float back = clamp(-local.x / length_back, 0.0, 1.0);
    float width = shape.x * (1.0 - 0.5 * back * back * shape.y / length_back);
    if (pixel_art()) width = max(width, min(shape.x, 0.6 * view.pixel));
    vec2 radii = vec2(length_back, width);
    vec2 q = local / radii;
    float size = max(length(q), 1e-4);
    float inside = (1.0 - size) * min(size / max(length(q / radii), 1e-4), length_back);
    vec2 lean = q / max(size, 1.0);
    // A small one is nearly white, so that it shows against the sky.
    return skin_with(min(inside, shape.x), forward * lean.x + vec2(-forward.y, forward.x) * lean.y,
                     mix(0.95, 0.65, ramp(1.5, 5.0, shape.x / water.softness)), travel);
}
