// The rings of droplets and of their bursts, as rows of texels. A serial number, masked, is a slot.
#include "shared/droplet.glsl"
#include "shared/interface.glsl"

layout(binding = flights_unit) uniform usamplerBuffer flights;

// A Droplet is two texels.
Droplet droplet_from(uvec4 motion, uvec4 rest) {
    return Droplet(uintBitsToFloat(motion.xy), uintBitsToFloat(motion.zw), uintBitsToFloat(rest.x),
                   uintBitsToFloat(rest.y), rest.z, rest.w);
}

// A Flight is three. Only its members are set in the result.
BurstRecord flight_at(uint slot) {
    uvec4 origin = texelFetch(flights, int(3u * slot));
    uvec4 pools = texelFetch(flights, int(3u * slot + 1u));
    uvec4 rest = texelFetch(flights, int(3u * slot + 2u));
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
    return burst;
}
