#version 450 core
// Darkens ground that the liquid has just left. It adds no cover, so alpha is as it was.
#include "water/shore.glsl"

layout(location = 0) in vec2 position;
layout(location = 0, index = 0) out vec4 light;
layout(location = 0, index = 1) out vec4 let_through;

void main() {
    vec3 ground =
        texelFetch(wet_spans, first_texel_at(position.x)).xyz;  // Its top, depth, dampness.
    float under = ground.x - position.y;
    float soaked = coverage(under) * ramp(ground.y, 0.2 * ground.y, under) * ground.z;
    if (flat_style()) soaked = step(0.3, soaked);
    light = vec4(0.0);
    let_through = vec4(vec3(1.0 - 0.45 * soaked), 1.0);
}
