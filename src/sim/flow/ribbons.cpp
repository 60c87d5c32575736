#include "sim/flow/ribbons.h"

#include <algorithm>

namespace springwater {
namespace {

/// Parcels that have gone separate ways are no longer one ribbon.
bool are_joined(const Parcel& older, const Parcel& newer, double tick_rate) {
    const double stride = std::max(length(older.velocity), length(newer.velocity)) / tick_rate;
    return older.chain == newer.chain && older.age - newer.age < 3.5 / tick_rate &&
           length(older.position - newer.position) < 4 * stride + 0.2;
}

/// A stream breaks up as it flies, later if it is thick or viscous. The picture is `lag` behind it.
double torn_of(const Parcel& parcel, double lag) {
    const double lasts = (0.45 + 0.55 * std::sqrt(parcel.thickness)) * (1 + parcel.viscosity / 3);
    return ramp(0.25, 1.2, (parcel.flown - lag) / lasts);
}

Vec2 unit_or(Vec2 vector, Vec2 otherwise) {
    const double size = length(vector);
    return size > 1e-9 ? vector / size : otherwise;
}

}  // namespace

void Ribbons::trace(std::span<const Parcel> parcels, double phase, double tick_rate) {
    ribbons_.clear();
    points_.clear();
    sorted_.clear();
    for (const Parcel& parcel : parcels) {
        if (parcel.thickness > 0) sorted_.push_back(&parcel);
    }
    std::ranges::sort(sorted_, {},
                      [](const Parcel* parcel) { return std::pair(parcel->chain, parcel); });
    for (auto first = sorted_.begin(); first != sorted_.end();) {
        auto end = first + 1;
        while (end != sorted_.end() && are_joined(*end[-1], **end, tick_rate)) ++end;
        add_ribbon({first, end}, phase, tick_rate);
        first = end;
    }
}

// A steady stream carries as much past each place, so its thickness goes inversely with its speed.
void Ribbons::add_ribbon(std::span<const Parcel* const> chain, double phase, double tick_rate) {
    knots_.clear();
    for (const Parcel* const parcel : chain) {
        const double most_swollen = parcel->brink ? 1 : 1.4;
        const double speed = std::max(length(parcel->velocity), parcel->first_speed / most_swollen);
        const double radius =
            parcel->thickness / 2 * (parcel->age > 0 ? parcel->first_speed / speed : 1);
        // It is lifted by the thickness that it has now, so its underside stays on the ground.
        knots_.push_back(
            {glm::mix(parcel->previous, parcel->position, phase) + parcel->lift * radius, radius,
             std::max(parcel->age - (1 - phase) / tick_rate, 0.0), parcel->froth,
             torn_of(*parcel, (1 - phase) / tick_rate), parcel->velocity});
    }
    smooth();

    const Vec2 going = unit_or(chain.back()->velocity, {0, -1});
    const auto heading_at = [&](std::size_t knot) {
        constexpr std::size_t reach = 2;
        return unit_or(knots_[std::max(knot, reach) - reach].position -
                           knots_[std::min(knot + reach, knots_.size() - 1)].position,
                       going);
    };
    const std::size_t first = points_.size();
    const bool attached = chain.back()->age == 0;
    round_off(knots_.front(), heading_at(0), true);
    for (std::size_t index = 0; index < knots_.size(); ++index) {
        const Knot& knot = knots_[index];
        Vec2 heading = heading_at(index);
        if (attached && chain.back()->brink) {
            // It leaves a brink level, so that its end meets the pool's squarely.
            const double away = length(knot.position - knots_.back().position);
            heading = unit_or(glm::mix(Vec2(sign_of(chain.back()->brink->side), 0), heading,
                                       ramp(0, 2 * knots_.back().radius + 1e-9, away)),
                              heading);
        }
        points_.push_back({knot.position, Vec2(-heading.y, heading.x), knot.radius, knot.age,
                           knot.froth, knot.torn, knot.velocity});
    }
    if (!attached) round_off(knots_.back(), -heading_at(knots_.size() - 1), false);
    ribbons_.push_back({chain.front()->owner, first, points_.size() - first});
}

/// Takes the corners off where it meets ground, and the steps out of its thickness.
void Ribbons::smooth() {
    for (int pass = 0; pass < 3; ++pass) {
        spare_ = knots_;
        for (std::size_t i = 1; i + 1 < knots_.size(); ++i) {
            const auto blurred = [&](auto member) {
                return (spare_[i - 1].*member + spare_[i].*member * 2.0 + spare_[i + 1].*member) /
                       4.0;
            };
            if (pass == 0) knots_[i].position = blurred(&Knot::position);
            knots_[i].radius = blurred(&Knot::radius);
            knots_[i].froth = blurred(&Knot::froth);
            knots_[i].torn = blurred(&Knot::torn);
        }
    }
}

/// Adds a half disc to one end.
void Ribbons::round_off(const Knot& end, Vec2 outward, bool front) {
    constexpr int steps = 3;
    const Vec2 left = Vec2(-outward.y, outward.x) * (front ? 1.0 : -1.0);
    for (int step = 0; step < steps; ++step) {
        const Vec2 arc =
            direction(std::numbers::pi / 2 * (front ? steps - step : step + 1) / steps) *
            end.radius;
        points_.push_back({end.position + outward * arc.y, left, arc.x, end.age, end.froth,
                           end.torn, end.velocity});
    }
}

}  // namespace springwater
