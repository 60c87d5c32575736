// Takes a droplet back from the end of the last tick to the moment that is drawn.
#include "common/variant.glsl"
#include "droplets/pass.glsl"
#include "droplets/ring.glsl"

layout(binding = detours_unit) uniform usamplerBuffer detours;

struct Rewound {
    Droplet droplet;
    float room;  // For its tail.
    vec3 wall;   // The nearest solid: the normal out of it, and the gap to it.
};

const vec3 no_wall = vec3(0.0, 0.0, endless_room);

// It flew freely until it touched a solid, and is taken to have gone straight from there.
Rewound along_detour(Droplet last, BurstRecord burst, Detour detour) {
    Droplet droplet = last;
    droplet.position = detour.position;
    droplet.velocity = detour.velocity;
    // The room for its tail grows as it goes, and begins again where it turns sharply.
    float room = detour.room_before + length(detour.velocity) * (pass.tick_seconds - pass.lag);
    if (pass.lag >= detour.since) {
        droplet = fly(droplet, gravity_on(last, burst), burst.drag, detour.since - pass.lag);
        if (detour.since == 0.0) room = min(room, detour.room);
    } else {
        droplet.position = mix(last.position, detour.position, pass.lag / detour.since);
        droplet.velocity = last.velocity;
        bool carries_on = dot(last.velocity, detour.velocity) >
                          0.95 * length(last.velocity) * length(detour.velocity);
        room = min(carries_on ? room : distance(droplet.position, detour.position), detour.room);
    }

    vec2 off_solid = unpackHalf2x16(detour.off_solid);
    float gap = length(off_solid);
    if (gap == 0.0) return Rewound(droplet, room, no_wall);
    vec2 normal = off_solid / gap;
    float further = max(dot(droplet.position - last.position, normal), 0.0);
    return Rewound(droplet, room, vec3(normal, gap + further));
}

// `behind` is the seconds for which it has been parked, in which it has had no detour.
Rewound rewound(Droplet last, BurstRecord burst, uint serial, float behind) {
    if (!has.blockers || behind > 0.0)
        return Rewound(fly(last, burst.gravity, burst.drag, behind - pass.lag), endless_room,
                       no_wall);
    int texel = int(2u * (serial & pass.detour_mask));
    return along_detour(last, burst,
                        detour_from(texelFetch(detours, texel), texelFetch(detours, texel + 1)));
}
