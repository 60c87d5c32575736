// Deals a group's droplets out in order of length. Invocations that run in step all wait for the
// slowest of them, so they waste least on droplets that are alike.
#include "droplets/billboard.glsl"

// A counting sort into eight classes. Each count is one byte, so a group has under 256 members.
shared uint class_counts[2];
shared uint members[droplets_per_group];

// It is rough, and may be of a slot not in use: the picture does not depend on it.
uint length_class(uint serial) {
    Droplet droplet = droplet_at(serial);
    // Each pair of columns is a turn of the splat's outer loop. Discs differ by single pixels.
    float pixels = (2.0 * droplet.radius + abs(droplet.velocity.x) * pass.stretch) / view.pixel;
    return min(uint(max(pass.stretch > 0.0 ? 0.6 * pixels : pixels - 2.0, 0.0)), 7u);
}

// Each byte becomes the sum of the bytes below it.
uint sums_below(uint bytes) {
    return bytes * 0x01010100u;
}

void meet() {
    memoryBarrierShared();
    barrier();
}

// Which of the group's droplets is this invocation's to draw, given the one in its own place. All
// must call it.
uint member_by_length(uint serial) {
    uint own = gl_LocalInvocationID.x;
    if (own < 2u) class_counts[own] = 0u;
    meet();
    uint own_class = length_class(serial);
    uint shift = 8u * (own_class % 4u);
    uint places = atomicAdd(class_counts[own_class / 4u], 1u << shift);
    meet();
    uint short_ones = class_counts[0];
    uint all_short = (short_ones + sums_below(short_ones)) >> 24u;
    places += own_class < 4u ? sums_below(short_ones)
                             : all_short * 0x01010101u + sums_below(class_counts[1]);
    members[(places >> shift) & 0xffu] = own;
    meet();
    return members[own];
}
