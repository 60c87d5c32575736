// Where a droplet is drawn and in what shape, whether as a quad or by the splat.
#include "common/view.glsl"
#include "droplets/pass.glsl"
#include "droplets/rewind.glsl"
#include "droplets/surface_table.glsl"

layout(binding = droplets_unit) uniform usamplerBuffer droplets;

// A Picked, and then the droplets that were picked from a crowd.
layout(binding = picked_unit) uniform usamplerBuffer picked;

uint picked_count() {
    return texelFetch(picked, 1).y;
}

struct Drawn {
    uint serial;
    float strength;  // How many droplets it stands for.
};

// `index` counts from `first`, or through the picked.
Drawn drawn_at(uint first, uint index) {
    if (!has.crowd) return Drawn(first + index, 1.0);
    uvec2 texel = texelFetch(picked, picked_header + int(index)).xy;
    return Drawn(texel.x, uintBitsToFloat(texel.y));
}

struct Billboard {
    vec2 in_view;  // Its head, from the view's centre.
    vec2 in_pool;  // The same, from the origin of the pool that can hide it.
    int pool;      // -1 for none.
    vec2 forward;
    float head;  // A radius.
    float tail;
    float opacity;  // Multiplies its colour's, or if it merges its weight.
    vec3 wall;      // Rewound's.
    vec2 travel;    // How far it flies by the next frame.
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
            at.y + dropped >= floor_at(surface, at.x) && at.y < lowest) {
            found = int(other);
            lowest = at.y;
        }
    }
    return found;
}

// Whether all of a bead lies where the crowns' field is drawn.
bool is_among_crowns(Billboard billboard) {
    vec2 end = billboard.in_view - billboard.forward * billboard.tail;
    float margin = billboard.head + sheet_fringe * pass.softness;
    vec2 least = min(billboard.in_view, end) - margin;
    vec2 most = max(billboard.in_view, end) + margin;
    ivec2 strips =
        ivec2(clamp((0.5 + 0.5 * vec2(least.x, most.x) * view.to_clip.x) * float(footprint_strips),
                    0.0, float(footprint_strips) - 0.5));
    bool within = true;
    for (int strip = strips.x; strip <= strips.y; ++strip)
        within = within && billboard.in_view.y - billboard.head >= pass.crowned[strip].x &&
                 most.y <= pass.crowned[strip].y;
    return within;
}

// How much of its size is left to a droplet that nears the picture's sides or its top. One that is
// coming down counts as at the top of its arc, so that what has shrunk away does not come back.
float size_at_edge(Droplet droplet, BurstRecord burst, float age, float reach) {
    vec2 place = offset_between(view.center, burst.origin) + droplet.position;
    if (burst.gravity > 0.0 && droplet.velocity.y < 0.0) {
        // v = -(g / k) (1 - e^(-k t)), a time t after the top, with drag k.
        float seconds = -droplet.velocity.y / burst.gravity;
        if (burst.drag > 1e-3) seconds = -log(max(1.0 - burst.drag * seconds, 1e-3)) / burst.drag;
        Droplet highest = fly(droplet, burst.gravity, burst.drag, -min(seconds, age));
        place.y += max(highest.position.y - droplet.position.y, 0.0);
    }
    vec2 half_size = 1.0 / abs(view.to_clip);
    vec2 gap = half_size - vec2(abs(place.x), place.y) - 2.0 * view.pixel - view.outline;
    vec2 left =
        gap / max(0.02 * float(fit_margin_percent) * half_size - 2.0 * view.pixel, 2.0 * reach);
    return clamp(view.tile > 0.0 ? left.y : min(left.x, left.y), 0.0, 1.0);
}

// What all the droplets of a burst are drawn from.
struct Thrown {
    BurstRecord burst;
    vec2 growth;
    float behind;  // The seconds for which they have been parked.
};

Thrown thrown_with(Droplet droplet) {
    uint slot = droplet.burst & pass.burst_mask;
    return Thrown(flight_at(slot), growth_at(slot),
                  ticks_behind(slot, pass.tick) * pass.tick_seconds);
}

// All of a billboard but its pool. False if the droplet is not in the pass.
bool shape_of(uint serial, inout Droplet droplet, Thrown thrown, out Billboard billboard) {
    BurstRecord burst = thrown.burst;
    vec2 growth = thrown.growth;
    float age = droplet.age + thrown.behind - pass.lag;
    if (droplet.state == droplet_gone || age <= 0.0) return false;
    Rewound shown = rewound(droplet, burst, serial, thrown.behind);
    droplet = shown.droplet;

    if (has.bubbles) {
        // A bubble swells as it forms, and wobbles as it rises, each at its own rate.
        float quirk = fract(droplet.radius * 997.0);
        float wobble = 0.6 * droplet.radius;
        if (has.blockers) {
            quirk = random(burst.key + serial, 1u);  // Its radius may be changing.
            wobble = clamp(0.3 * (shown.wall.z - droplet.radius), 0.0, wobble);
        }
        droplet.position.x += wobble * sin(age * (5.0 + 4.0 * quirk) + 40.0 * quirk);
        droplet.radius *= min(0.05 + age / 0.25, 1.0);
    }

    bool mist = random(burst.key + serial, 0u) < pass.mist && droplet.radius < growth.y;
    bool merges = pass.merge > 0.0 && !mist && droplet.radius > 0.4 * view.pixel;
    bool bead =
        pass.softness > 0.0 && !mist && droplet.radius > max(0.35 * view.pixel, 0.4 * view.outline);
    if (bead != has.beads || (!has.beads && merges != has.merging)) return false;
    float swollen = growth.x > 0.0 ? ramp(0.0, growth.x, age) : 1.0;
    droplet.radius *= max(swollen, 0.01);
    float youth = pass.merge * exp(-age / 0.3);
    float stretch =
        merges ? merging_stretch(pass.stretch, youth) : pass.stretch * (mist ? mist_stretch : 1.0);
    droplet.radius *= merges ? merging_size(pass.merge, youth) : (mist ? mist_size : 1.0);

    if (has.strays) {
        float reach = droplet.radius + (has.beads && has.glow ? sheet_fringe * pass.softness : 0.0);
        float left = pass.stray_size * size_at_edge(droplet, burst, age, reach);
        if (left < 0.05 || (pixel_art() && left < 0.5)) return false;
        droplet.radius *= left;
        stretch *= left;
        swollen *= min(2.0 * left, 1.0);
    }

    // It thins as it stretches, to r / (1 + tail / 2r)^¼, and shrinks away if its time runs out in
    // the air.
    float speed = length(droplet.velocity);
    float tail = speed * min(stretch, age);
    if (has.beads) {
        // A large bead shows its speed as a small one does, but holds together.
        tail *= pixel_art() ? 0.0 : 1.0 + droplet.radius / 0.08;
        tail /= 1.0 + tail / (2.8 * droplet.radius);
    }
    if (has.blockers) tail = clamp(shown.room - 0.5 * droplet.radius, 0.0, tail);
    float radius = droplet.radius * inversesqrt(sqrt(1.0 + 0.5 * tail / droplet.radius));
    radius *= clamp((burst.lifetime - age) / 0.15, 0.0, 1.0);
    // One that is smaller than a pixel is drawn a pixel wide, so it does not flicker, and fainter
    // by the ratio of the areas, each r (r + tail). In pixel art it stays solid.
    float least = pixel_art() ? least_hard_radius : least_radius;
    float drawn = max(radius, (merges ? least_merging_radius : least) * view.pixel);
    billboard.head = drawn;
    billboard.tail = tail;
    billboard.wall = shown.wall;
    billboard.travel =
        fly(droplet, gravity_on(droplet, burst), burst.drag, view.interval).position -
        droplet.position;
    billboard.opacity = pixel_art() ? 1.0 : radius * (radius + tail) / (drawn * (drawn + tail));
    if (has.beads) billboard.opacity = swollen * min((burst.lifetime - age) / 0.15, 1.0);
    billboard.forward = speed > 1e-6 ? droplet.velocity / speed : vec2(0.0, 1.0);
    billboard.in_view = offset_between(view.center, burst.origin) + droplet.position;
    if (view.tile > 0.0)
        billboard.in_view.x += pass.shift - view.tile * round(billboard.in_view.x / view.tile);
    // On a pixel's centre, each size of bead is always the same round stamp.
    if (has.beads && pixel_art()) {
        vec2 corner = 0.5 * vec2(pass.size);
        billboard.in_view =
            (floor(billboard.in_view / view.pixel + corner) + 0.5 - corner) * view.pixel;
    }
    return !has.beads || is_among_crowns(billboard) == has.merging;
}

bool billboard_of(Drawn drawn, out Billboard billboard) {
    uint serial = drawn.serial;
    Droplet droplet = droplet_at(serial);
    Thrown thrown = thrown_with(droplet);
    BurstRecord burst = thrown.burst;
    if (!shape_of(serial, droplet, thrown, billboard)) return false;
    billboard.pool = pool_beneath(droplet, burst, billboard.head + billboard.tail);
    billboard.in_pool =
        offset_between(surfaces[max(billboard.pool, 0)].origin, burst.origin) + droplet.position;
    if (has.merging && !has.beads) {
        billboard.opacity = drawn.strength;
    } else if (has.crowd) {
        float alpha = max(pass.color.a, 1e-3);
        billboard.opacity =
            (1.0 - pow(max(1.0 - alpha * billboard.opacity, 1e-6), drawn.strength)) / alpha;
    }
    return true;
}
