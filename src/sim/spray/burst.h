#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "core/random.h"
#include "sim/water/hit.h"
#include "sim/water/pool.h"

namespace springwater {

namespace glsl {
#include "shared/droplet.glsl"
}  // namespace glsl

/// Seconds that a droplet lives, unless it needs longer to land or to leave the picture.
inline constexpr double usual_droplet_life = 10;
/// And the most that it is then given: see lifetime.h.
inline constexpr double longest_droplet_life = 600;

/// Whose droplets a burst's are, which says how they are drawn: a pool's, or one source's.
struct Owner {
    enum class Kind : std::uint8_t { pool, rain, drip, waterfall, fountain, bubbles, trail };

    Kind kind = Kind::pool;
    std::size_t index = 0;

    /// A trail is the bubbles that follow sinking bodies in a pool.
    bool bubbly() const { return kind == Kind::bubbles || kind == Kind::trail; }
    bool operator==(const Owner&) const = default;
};

/// What each droplet of a burst does to the surface where it ends.
struct Landing {
    double weight = 0;  ///< The mass that pushes the surface, in square units of liquid.
    double churn = 0;   ///< How much that varies at random, as a multiple of itself.
    double spray = 0;   ///< Multiplies the droplets that it throws up. Those throw none.
    int samples = 0;    ///< How many of the burst's droplets the CPU follows to find out.
};

/// Droplets that the World has thrown. It keeps only this record; they live on the GPU.
struct Burst {
    glsl::BurstRecord record{};
    Owner owner;
    /// Seconds after which none of its droplets can be alive.
    double span = 0;
    Landing landing;
    /// Seconds of their lifetime that are allowed for being held up by solids.
    double detour = 0;
    std::optional<BodyId> striker;  ///< The body whose splash it is.
    double cavity = 0;              ///< The radius of the air that it drags under, if any.
    double mist = 0;                ///< Of the puff that rises there, if any.
    double ring = 0;                ///< Of the drop that leaves a ring at its origin, if any.

    Vec2 origin() const { return Vec2(record.origin.whole) + Vec2(record.origin.part); }
    /// Seconds by which the last has left.
    double leaving() const { return record.delay + glsl::column_ends * record.duration; }
    double largest_radius() const { return glsl::largest_radius(record); }
    /// For how many ticks any may be seen. A droplet is drawn to the end of the tick in which it
    /// lands.
    std::int64_t ticks(double tick_rate) const {
        return static_cast<std::int64_t>(std::ceil(span * tick_rate)) + 2;
    }
};

/// Whether there is a surface there for spray to leave, and not dry ground or a roof.
bool is_open_at(const Pool& pool, double x, double width);

/// The pools that spray from `home` can fall into, for BurstRecord::catchers.
glsl::uvec2 catchers_for(const Pool& home, std::span<const Pool> pools);

/// The loose droplets that the pool's rule throws for a hit, if it throws any.
std::optional<Burst> burst_for(const Hit& hit, std::span<const Pool> pools, double tick_rate);

/// A drop, or several, that has come down into a pool, or a bubble that has come up.
struct DropImpact {
    PoolIndex pool = 0;
    double x = 0;
    Vec2 velocity{0};  ///< Units per second.
    double size = 0;
    double drops = 1;
    RandomKey key;
};

/// Its little spray, if it throws any.
std::optional<Burst> burst_for(const DropImpact& impact, std::span<const Pool> pools,
                               double tick_rate);

/// The bits for BurstRecord::catchers, from a test of each pool.
glsl::uvec2 catchers_where(std::span<const Pool> pools, auto catches) {
    glsl::uvec2 bits(0);
    for (PoolIndex pool = 0; pool < pools.size(); ++pool) {
        if (catches(pool)) (pool < 32 ? bits.x : bits.y) |= 1U << (pool % 32);
    }
    return bits;
}

}  // namespace springwater
