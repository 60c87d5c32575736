// The field in which the parts of crowns are joined. Each adds a weight of e^(inside / softness),
// so the logarithm of the sum is the distance inside their smooth union. The other channels are the
// weighted sums of what it takes to shade them.
#include "common/view.glsl"

struct Skin {
    float inside;  // How far from the edge.
    vec2 lean;     // Of its normal, as for normal_leaning(). For motion vectors, its travel.
    float froth;   // From 0, the pool's own colour, to 1, the droplets'.
};

Skin skin_with(float inside, vec2 lean, float froth, vec2 travel) {
    return Skin(inside, writes == output_motion ? travel : lean, froth);
}

// Half floats must hold many of the heaviest at once.
const float deepest_level = 6.0;

vec4 weighed(Skin skin, float softness, float presence) {
    float level = min(skin.inside / softness, deepest_level);
    float weight = max(exp(level) * presence * presence - exp(-sheet_fringe), 0.0);
    return weight * vec4(skin.lean, skin.froth, 1.0);
}

Skin skin_of(vec4 sums, float softness) {
    vec3 means = sums.a > 0.0 && sums.a < 6e4 ? sums.rgb / sums.a : vec3(0.0);
    return Skin(softness * log(min(sums.a, 6e4) + exp(-sheet_fringe)), means.xy, means.z);
}
