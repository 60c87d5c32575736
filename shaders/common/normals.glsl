// For output_normals, shaders write normals in place of light. They blend as colours do.

// The normal that leans this far from facing the eye, with y up. A length of 1 is edge on.
vec4 normal_leaning(vec2 lean) {
    lean /= max(length(lean), 1.0);
    return vec4(0.5 + 0.5 * vec3(lean, sqrt(max(1.0 - dot(lean, lean), 0.0))), 1.0);
}

// What a normal map holds for blended normals.
vec3 encoded_normal(vec4 blended) {
    return 0.5 + 0.5 * normalize(2.0 * blended.rgb - blended.a + vec3(0.0, 0.0, 1e-4));
}
