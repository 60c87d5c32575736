// The rings of droplets and of their bursts, as rows of texels. A serial number, masked, is a slot.
#include "shared/droplet.glsl"
#include "shared/interface.glsl"

layout(binding = flights_unit) uniform usamplerBuffer flights;

// A Droplet is two texels.
Droplet droplet_from(uvec4 motion, uvec4 rest) {
    return Droplet(uintBitsToFloat(motion.xy), uintBitsToFloat(motion.zw), uintBitsToFloat(rest.x),
                   uintBitsToFloat(rest.y), rest.z, rest.w);
}

// So is a Detour.
Detour detour_from(uvec4 motion, uvec4 rest) {
    vec3 lengths = uintBitsToFloat(rest.xyz);
    return Detour(uintBitsToFloat(motion.xy), uintBitsToFloat(motion.zw), lengths.x, lengths.y,
                  lengths.z, rest.w);
}

// A Flight's swells_for and misty.
vec2 growth_at(uint slot) {
    return uintBitsToFloat(texelFetch(flights, int(4u * slot + 3u)).yz);
}

// How many ticks a burst's droplets must fly on freely, to be as they are after `tick`.
float ticks_behind(uint slot, uint tick) {
    uint parked = texelFetch(flights, int(4u * slot + 3u)).w;
    return parked == 0u ? 0.0 : float(tick - parked);
}

// A Flight is four. Only its members are set in the result.
BurstRecord flight_at(uint slot) {
    uvec4 origin = texelFetch(flights, int(4u * slot));
    uvec4 pools = texelFetch(flights, int(4u * slot + 1u));
    uvec4 rest = texelFetch(flights, int(4u * slot + 2u));
    vec3 motion = uintBitsToFloat(rest.xyz);
    BurstRecord burst;
    burst.origin = Place(ivec2(origin.xy), uintBitsToFloat(origin.zw));
    burst.catchers = pools.xy;
    burst.pool = pools.z;
    burst.shape = pools.w;
    burst.gravity = motion.x;
    burst.drag = motion.y;
    burst.lifetime = motion.z;
    burst.key = rest.w;
    burst.tumbling_gravity = uintBitsToFloat(texelFetch(flights, int(4u * slot + 3u)).x);
    return burst;
}
