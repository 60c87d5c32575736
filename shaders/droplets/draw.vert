#version 450 core
// Six vertices for each droplet, pulled from the ring: a quad that trails behind its motion.
#define DROPLET_ACCESS readonly
#include "common/surfaces.glsl"
#include "common/view.glsl"
#include "droplets/ring.glsl"

layout(std140, binding = pass_binding) uniform PassBlock {
    DropletPass pass;
};

layout(location = 0) out vec2 local;       // From the head: x along the motion, y across it.
layout(location = 1) out vec2 in_pool;     // From the origin of the pool that can hide it.
layout(location = 2) flat out vec3 shape;  // The head's radius, the tail's length, the opacity.
layout(location = 3) flat out int pool;    // -1 for none.
layout(location = 4) flat out vec2 forward;

const vec2 corners[6] = {{-1, -1}, {1, -1}, {-1, 1}, {-1, 1}, {1, -1}, {1, 1}};

// The nearest pool under a droplet, or the one that it is in.
int pool_beneath(Droplet droplet, BurstRecord burst, float reach) {
    if (droplet.state == droplet_hidden || burst.shape == shape_bubble) return int(burst.pool);
    float dropped = max(-droplet.velocity.y, 0.0) * pass.tick_seconds;
    int found = -1;
    float lowest = 1e30;
    for (uint other = 0u; other < view.surface_count; ++other) {
        Surface surface = surfaces[other];
        vec2 at = offset_between(surface.origin, burst.origin) + droplet.position;
        float half_width = 0.5 * surface.spacing * float(surface.edges);
        if (catches(burst, other) &&
            (surface.endless != 0u || abs(at.x - half_width) <= half_width + reach) &&
            at.y + dropped >= -surface.depth && at.y < lowest) {
            found = int(other);
            lowest = at.y;
        }
    }
    return found;
}

void main() {
    Droplet droplet = droplets[(pass.first + uint(gl_VertexID) / 6u) & pass.droplet_mask];
    float age = droplet.age - pass.lag;
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0);  // Out of sight, for each early return.
    if (droplet.state == droplet_gone || age <= 0.0) return;
    BurstRecord burst = bursts[droplet.burst & pass.burst_mask];
    droplet = fly(droplet, burst.gravity, burst.drag, -pass.lag);

#ifdef BUBBLES
    // A bubble swells as it forms, and wobbles as it rises, each at its own rate.
    float quirk = fract(droplet.radius * 997.0);
    droplet.position.x += 0.6 * droplet.radius * sin(age * (5.0 + 4.0 * quirk) + 40.0 * quirk);
    droplet.radius *= min(0.05 + age / 0.25, 1.0);
#endif

    // Whether it is mist is a chance of its own, drawn from the bits of its size.
    bool mist = random(floatBitsToUint(droplet.radius), 0u) < pass.mist;
    bool merges = pass.merge > 0.0 && !mist && droplet.radius > 0.4 * view.pixel;
#ifdef FIELD
    if (!merges) return;
    // Young liquid is a sheet, thick and stringy. It draws in to drops as it flies.
    float youth = pass.merge * exp(-age / 0.3);
    float stretch = pass.stretch + 0.1 * youth;
    droplet.radius *= 1.6 + 0.5 * pass.merge + 1.7 * youth;
#else
    if (merges) return;
    float stretch = mist ? 0.2 * pass.stretch : pass.stretch;
    if (mist) droplet.radius *= 0.35;
#endif

    // It thins as it stretches, and shrinks away if its time runs out in the air.
    float speed = length(droplet.velocity);
    float tail = speed * min(stretch, age);
    float radius = droplet.radius * inversesqrt(sqrt(1.0 + 0.5 * tail / droplet.radius));
    radius *= clamp((burst.lifetime - age) / 0.15, 0.0, 1.0);
    // One that is smaller than a pixel is drawn a pixel wide and fainter, so it does not flicker.
    // In pixel art it stays solid, and is wide enough to hold a pixel's centre wherever it is.
#ifdef FIELD
    float drawn = max(radius, 1.3 * view.pixel);
#else
    float drawn = max(radius, (view.sharpness == 1.0 ? 0.6 : 0.71) * view.pixel);
#endif
    shape = vec3(drawn, tail,
                 view.sharpness == 1.0 ? radius * (radius + tail) / (drawn * (drawn + tail)) : 1.0);

    vec2 corner = corners[gl_VertexID % 6];
    local = corner * (drawn + 0.5 * view.pixel) - vec2(corner.x < 0.0 ? tail : 0.0, 0.0);
    forward = speed > 1e-6 ? droplet.velocity / speed : vec2(0.0, 1.0);
    vec2 position = droplet.position + forward * local.x + vec2(-forward.y, forward.x) * local.y;

    pool = pool_beneath(droplet, burst, drawn + tail);
    in_pool = pool < 0 ? vec2(0.0) : offset_between(surfaces[pool].origin, burst.origin) + position;
    vec2 origin = offset_between(view.center, burst.origin);
    if (view.tile > 0.0)
        origin.x += pass.shift - view.tile * round((origin.x + droplet.position.x) / view.tile);
    gl_Position = to_clip(origin + position);
}
