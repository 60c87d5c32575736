#pragma once

#include "sim/flow/streams.h"

namespace springwater {

/// A place on the middle line of a ribbon.
struct RibbonPoint {
    Vec2 position{0};
    Vec2 left{0};  ///< The unit vector to that side, as the liquid goes.
    double radius = 0;
    double age = 0;  ///< Seconds since the liquid there set out.
    double froth = 0;
    double torn = 0;  ///< From 0 to 1, as it breaks up.
    Vec2 velocity{0};
};

/// An unbroken part of a stream, from its front to where it begins.
struct Ribbon {
    Owner owner;
    std::size_t first = 0;
    std::size_t count = 0;
};

/// The streams as they are drawn. It keeps its lists, so a steady frame allocates nothing.
class Ribbons {
public:
    /// At `phase` of the way from the tick before (0) to the last tick (1).
    void trace(std::span<const Parcel> parcels, double phase, double tick_rate);

    std::span<const Ribbon> all() const { return ribbons_; }
    std::span<const RibbonPoint> points() const { return points_; }

private:
    struct Knot {
        Vec2 position{0};
        double radius = 0;
        double age = 0;
        double froth = 0;
        double torn = 0;
        Vec2 velocity{0};
    };

    void add_ribbon(std::span<const Parcel* const> chain, double phase, double tick_rate);
    void smooth();
    void round_off(const Knot& end, Vec2 outward, bool front);

    std::vector<const Parcel*> sorted_;
    std::vector<Knot> knots_;
    std::vector<Knot> spare_;
    std::vector<Ribbon> ribbons_;
    std::vector<RibbonPoint> points_;
};

}  // namespace springwater
