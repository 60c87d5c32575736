// How a Liquid gets into the frame.
#include "water/tint.glsl"

// Dual-source blending: the result is `light` plus what was there times `let_through`. That is how
// a liquid tints what is behind it, channel by channel.
layout(location = 0, index = 0) out vec4 light;
layout(location = 0, index = 1) out vec4 let_through;

void emit(Liquid liquid, float cover) {
    if (has.ground) liquid = thinned(liquid, cover);
    light = liquid.light;
    let_through = liquid.through;
}
