#include "scene/keyframes/spline.h"

#include <algorithm>

namespace springwater {
namespace {

Vec2 as_point(const Blend& value) {
    const auto* const point = std::get_if<Vec2>(&value);
    return point != nullptr ? *point : Vec2(std::get<double>(value), 0);
}

/// The slopes with which an ease leaves and arrives, as multiples of its mean.
Vec2 slopes_of(Ease ease) {
    switch (ease) {
        case Ease::linear:
        case Ease::spline: return {1, 1};
        case Ease::in: return {0, 2};
        case Ease::out: return {2, 0};
        case Ease::smooth:
        case Ease::step: break;
    }
    return {0, 0};
}

/// A cubic runs one way only if each of its ends' slopes is from 0 to 3 times its mean (Fritsch and
/// Carlson).
double kept_monotone(double slope, double mean) {
    return std::clamp(slope, std::min(0.0, 3 * mean), std::max(0.0, 3 * mean));
}

/// One axis of the way from one key to the next.
struct Stretch {
    double ticks = 0;
    double mean = 0;  ///< Its slope, in units per tick.
    Ease ease = Ease::smooth;

    bool is_straight() const { return ease == Ease::linear || ease == Ease::step; }
};

/// The slope at a spline's key.
double slope_through(Stretch before, Stretch after) {
    if (after.is_straight()) return after.mean * slopes_of(after.ease).x;
    // That of the parabola through the three keys.
    const double slope =
        (before.mean * after.ticks + after.mean * before.ticks) / (before.ticks + after.ticks);
    return kept_monotone(kept_monotone(slope, before.mean), after.mean);
}

class SplineFitter {
public:
    SplineFitter(std::span<const Track::Key> keys, int axis) : keys_(keys), axis_(axis) {}

    /// With which the curve that ends at `key` leaves the one before, and arrives.
    Vec2 slopes_to(std::size_t key) const {
        const Stretch own = stretch_to(key);
        const double before = key > 1 ? arrival_at(key - 1) : own.mean;
        const double leaves = passes_through(key - 1) ? slope_at(key - 1) : before;
        const double arrives = passes_through(key) ? slope_at(key) : arrival_at(key);
        return {kept_monotone(leaves, own.mean), kept_monotone(arrives, own.mean)};
    }

private:
    Stretch stretch_to(std::size_t key) const {
        const double ticks = keys_[key].tick - keys_[key - 1].tick;
        const Vec2 rise = as_point(keys_[key].value) - as_point(keys_[key - 1].value);
        return {ticks, rise[axis_] / ticks, keys_[key].ease};
    }
    double arrival_at(std::size_t key) const {
        return stretch_to(key).mean * slopes_of(keys_[key].ease).y;
    }
    /// It ends where it began, so its last key is also its first.
    bool is_closed() const {
        return keys_.back().ease == Ease::spline && keys_.front().value == keys_.back().value;
    }
    bool passes_through(std::size_t key) const {
        return keys_[key].ease == Ease::spline || (key == 0 && is_closed());
    }
    double slope_at(std::size_t key) const {
        const std::size_t last = keys_.size() - 1;
        if (key > 0 && key < last) return slope_through(stretch_to(key), stretch_to(key + 1));
        if (is_closed()) return slope_through(stretch_to(last), stretch_to(1));
        return stretch_to(std::max<std::size_t>(key, 1)).mean;
    }

    std::span<const Track::Key> keys_;
    int axis_;
};

}  // namespace

void fit_splines(std::span<Track::Key> keys) {
    for (std::size_t key = 1; key < keys.size(); ++key) {
        const Ease ease = keys[key].ease;
        if (ease == Ease::linear || ease == Ease::step ||
            (ease != Ease::spline && keys[key - 1].ease != Ease::spline))
            continue;
        const Vec2 x = SplineFitter(keys, 0).slopes_to(key);
        const Vec2 y = SplineFitter(keys, 1).slopes_to(key);
        keys[key].bend = Track::Bend{{x[0], y[0]}, {x[1], y[1]}};
    }
}

Blend along_spline(const Track::Key& from, const Track::Key& to, double share) {
    const Vec2 start = as_point(from.value);
    const Vec2 end = as_point(to.value);
    const auto [leaves, arrives] = to.bend.value();
    const double rest = 1 - share;
    const Vec2 point = start + (end - start) * (share * share * (3 - 2 * share)) +
                       (leaves * rest - arrives * share) * (share * rest * (to.tick - from.tick));
    // Rounding could take it a hair past a key, which may be at the very end of its range.
    const Vec2 value = glm::clamp(point, glm::min(start, end), glm::max(start, end));
    return std::holds_alternative<Vec2>(from.value) ? Blend(value) : Blend(value.x);
}

}  // namespace springwater
