// Where a droplet is drawn and in what shape, whether as a quad or by the splat.
#include "common/surfaces.glsl"
#include "common/view.glsl"
#include "droplets/ring.glsl"

layout(std140, binding = pass_binding) uniform PassBlock {
    DropletPass pass;
};
layout(binding = droplets_unit) uniform usamplerBuffer droplets;

struct Billboard {
    vec2 in_view;  // Its head, from the view's centre.
    vec2 in_pool;  // The same, from the origin of the pool that can hide it.
    int pool;      // -1 for none.
    vec2 forward;
    float head;  // A radius.
    float tail;
    float opacity;
};

Droplet droplet_at(uint serial) {
    int texel = int(2u * (serial & pass.droplet_mask));
    return droplet_from(texelFetch(droplets, texel), texelFetch(droplets, texel + 1));
}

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

// False if the droplet with this serial number is not in the pass.
bool billboard_of(uint serial, out Billboard billboard) {
    Droplet droplet = droplet_at(serial);
    float age = droplet.age - pass.lag;
    if (droplet.state == droplet_gone || age <= 0.0) return false;
    BurstRecord burst = flight_at(droplet.burst & pass.burst_mask);
    droplet = fly(droplet, burst.gravity, burst.drag, -pass.lag);

#ifdef BUBBLES
    // A bubble swells as it forms, and wobbles as it rises, each at its own rate.
    float quirk = fract(droplet.radius * 997.0);
    droplet.position.x += 0.6 * droplet.radius * sin(age * (5.0 + 4.0 * quirk) + 40.0 * quirk);
    droplet.radius *= min(0.05 + age / 0.25, 1.0);
#endif

    bool mist = random(burst.key + serial, 0u) < pass.mist;
    bool merges = pass.merge > 0.0 && !mist && droplet.radius > 0.4 * view.pixel;
#ifdef FIELD
    if (!merges) return false;
    // Young liquid is a sheet, thick and stringy. It draws in to drops as it flies.
    float youth = pass.merge * exp(-age / 0.3);
    float stretch = pass.stretch + 0.1 * youth;
    droplet.radius *= 1.6 + 0.5 * pass.merge + 1.7 * youth;
#else
    if (merges) return false;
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
    billboard.head = drawn;
    billboard.tail = tail;
    billboard.opacity =
        view.sharpness == 1.0 ? radius * (radius + tail) / (drawn * (drawn + tail)) : 1.0;
    billboard.forward = speed > 1e-6 ? droplet.velocity / speed : vec2(0.0, 1.0);
    billboard.pool = pool_beneath(droplet, burst, drawn + tail);
    billboard.in_pool =
        offset_between(surfaces[max(billboard.pool, 0)].origin, burst.origin) + droplet.position;
    billboard.in_view = offset_between(view.center, burst.origin) + droplet.position;
    if (view.tile > 0.0)
        billboard.in_view.x += pass.shift - view.tile * round(billboard.in_view.x / view.tile);
    return true;
}
