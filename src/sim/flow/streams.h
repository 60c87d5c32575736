#pragma once

#include <bitset>

#include "core/limits.h"
#include "sim/clock.h"
#include "sim/spray/burst.h"

namespace springwater {

/// One tick's worth of a stream.
struct Parcel {
    Vec2 position{0};
    Vec2 velocity{0};
    double volume = 0;
    double thickness = 0;  ///< Of its ribbon where it began. With none, it is not drawn.
    /// Toward the middle of its ribbon, which lies beside it where it runs along ground.
    Vec2 lift{0};
    Owner owner;
    std::bitset<limits::pools> pools = ~0ULL;  ///< Those that can take it.
    double ripple = 0;                         ///< Multiplies its push where it lands.
    double spray = 0;                          ///< And the droplets that it throws there.
    double viscosity = 0.5;
    bool rising = false;         ///< A jet passes through liquid until it has turned to fall.
    std::optional<Brink> brink;  ///< That it came over, from the pool that owns it.

    // The rest is kept by Streams.
    Vec2 previous{0};  ///< Its position before the last tick.
    double first_speed = 0;
    double surge = 0;  ///< The sideways speed that it has yet to gain, as it leaves a brink.
    double age = 0;
    double flown = 0;  ///< Seconds in the air. They quickly run down while it touches anything.
    double froth = 0;  ///< From 0 to 1, as it falls and strikes things.
    std::uint64_t chain = 0;  ///< Parcels of one chain are drawn as one ribbon.
    bool ended = false;  ///< It is kept for a tick more, so that its ribbon reaches the liquid.
};

/// Liquid on its way between pools: waterfalls, pours and spills. Each is a chain of parcels that
/// fly, run along what they meet, and give their volume to the pool that they land in.
class Streams {
public:
    /// Moves them by one tick. Returns the hits that throw spray, which last until the next call.
    std::span<const Hit> step(std::span<Pool> pools, std::span<const Blocker> blockers, Clock clock,
                              double tick_rate, double gravity);
    /// Call it after step(). `carried` is how far the place that it starts from went in that tick.
    void add(Parcel parcel, Vec2 carried = Vec2(0));

    /// The oldest first.
    std::span<const Parcel> parcels() const { return parcels_; }
    /// All that is in the air.
    double volume() const;

private:
    /// Where a chain last began a parcel.
    struct Head {
        Owner owner;
        double heading = 0;  ///< Over a brink: -1 or 1.
        Vec2 position{0};
        std::uint64_t chain = 0;
        int idle = 0;  ///< Ticks since.
    };

    void land(Parcel& parcel, std::span<Pool> pools, bool grounded, Clock clock, double tick_rate);

    std::vector<Parcel> parcels_;
    std::vector<Head> heads_;
    std::uint64_t chains_ = 0;
    std::vector<Hit> hits_;
};

}  // namespace springwater
