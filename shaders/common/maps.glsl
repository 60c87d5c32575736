// For any output but colour, shaders write a map's value in place of light: a normal, or how far
// the surface moves by the next frame. Values blend as colours do.
#include "common/variant.glsl"

bool writes_map() {
    return writes != output_color;
}

// The normal that leans this far from facing the eye, with y up. A length of 1 is edge on.
vec4 normal_leaning(vec2 lean) {
    lean /= max(length(lean), 1.0);
    return vec4(0.5 + 0.5 * vec3(lean, sqrt(max(1.0 - dot(lean, lean), 0.0))), 1.0);
}

// What the map that is being drawn holds for a surface. `travel` is in world units.
vec4 map_value(vec2 lean, vec2 travel) {
    return writes == output_motion ? vec4(travel, 0.0, 1.0) : normal_leaning(lean);
}

// What a normal map holds for blended normals.
vec3 encoded_normal(vec4 blended) {
    return 0.5 + 0.5 * normalize(2.0 * blended.rgb - blended.a + vec3(0.0, 0.0, 1e-4));
}
