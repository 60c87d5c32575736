#version 450 core
// Adds a merging crowd's blur to the field. The field's slope is lit, so this is a cubic B-spline,
// which has no creases. Each of four filtered reads weighs two texels each way.
#include "crowd/crowd.glsl"

layout(binding = crowd_unit) uniform sampler2D blur;

layout(location = 0) out vec4 light;

void main() {
    vec2 place = gl_FragCoord.xy / pass.cell - 0.5;
    vec2 t = fract(place);
    vec2 outer_before = (1.0 - t) * (1.0 - t) * (1.0 - t) / 6.0;
    vec2 outer_after = t * t * t / 6.0;
    vec2 before = outer_before + (4.0 - t * t * (6.0 - 3.0 * t)) / 6.0;
    vec2 low = (floor(place) + 0.5 - outer_before / before) / float(crowd_cells);
    vec2 high = (floor(place) + 1.5 + outer_after / (1.0 - before)) / float(crowd_cells);
    float weight = mix(
        mix(textureLod(blur, high, 0.0).r, textureLod(blur, vec2(low.x, high.y), 0.0).r, before.x),
        mix(textureLod(blur, vec2(high.x, low.y), 0.0).r, textureLod(blur, low, 0.0).r, before.x),
        before.y);
    light = vec4(pass.color.rgb / max(pass.color.a, 1e-3), 1.0) * weight;
}
