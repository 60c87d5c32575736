// What the shaders that draw droplets share.
#include "shared/interface.glsl"

layout(std140, binding = spray_binding) uniform SprayBlock {
    DropletPass pass;
};

// A droplet's tail narrows to three tenths of its head. This is the radius lost for each unit.
float taper_of(float head, float tail) {
    return 0.7 * head / max(tail, 2.0 * head);
}
