#version 450 core
// The ripple where a drop has landed: an ellipse about the surface, whose line thins as it grows.
#include "crown/strand.glsl"
#include "water/shore.glsl"

layout(location = 0) in vec2 position;
layout(location = 0) out vec4 light;

void main() {
    vec2 radii = vec2(stuff.x, girth.x);
    vec2 q = place.yx / radii;
    float size = max(length(q), 1e-4);
    float away = abs(size - 1.0) / max(length(q / (size * radii)), 1e-4);
    float half_width = stuff.y * (0.6 + 0.4 * abs(q.x));
    float x = position.x - water.pool_x.x;
    bool wet = spans(water.surface, x) && height_at(water.surface, x) > floor_under(position.x);
    light = water.line_color * (coverage(half_width - away) - coverage(-half_width - away)) *
            (wet ? girth.w * clear_of_ground(position) : 0.0);
}
