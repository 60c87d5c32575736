// Every pool, for droplets to land in.
#include "common/surfaces.glsl"

// Workaround "lavapipe-third-block": Mesa 22.3's software Vulkan crashes on a shader that branches
// on a fixed member of its third uniform block. This one is only indexed, so it is included last.
layout(std140, binding = surfaces_binding) uniform Surfaces {
    Surface surfaces[most_surfaces];
};
