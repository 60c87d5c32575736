#version 450 core
// What is kept of the picture around a pool, for the `splash` part: nothing up to the top of the
// line at rest, and all from a little above that.
#include "water/water.glsl"

layout(location = 0) in vec2 position;
layout(location = 0) out vec4 kept;

void main() {
    kept = vec4(ramp(0.0, base_feather * water.scale,
                     position.y - bed_at(position.x).level - line_reach()));
    // The cut stays where it is, whatever rises or falls through it.
    if (writes == output_motion) kept.y *= kept.a * kept.a;
}
