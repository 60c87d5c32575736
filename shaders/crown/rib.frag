#version 450 core
// The weight of a rib or a jet: a tube that ends in a bulb.
#include "crown/field.glsl"
#include "crown/strand.glsl"
#include "water/water.glsl"

layout(location = 0) out vec4 sums;

void main() {
    vec2 rootward = vec2(normal.y, -normal.x);
    float slant = inversesqrt(1.0 + girth.y * girth.y);
    vec2 off_tube = vec2(place.x, min(place.y, 0.0));
    float tube = (girth.x - length(off_tube)) * slant;
    float bulb = girth.z - length(place);

    vec2 lean = off_tube / max(length(off_tube), girth.x);
    lean = vec2(lean.x * slant, lean.y - girth.y * slant * abs(lean.x));
    lean = mix(lean, place / max(length(place), girth.z), ramp(-0.5, 0.5, (bulb - tube) / girth.z));
    // The greater of the two, with the corner between them rounded.
    float blend = max(girth.z - abs(tube - bulb), 0.0) / girth.z;
    float inside = max(tube, bulb) + 0.12 * girth.z * blend * blend;
    sums =
        weighed(skin_with(inside, normal * lean.x + rootward * lean.y, min(stuff.y, 1.0), travel),
                water.softness, girth.w);
}
