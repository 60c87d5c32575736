#include "render/crown_shape.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace springwater {

/// Places are from the burst's origin.
struct CrownShape::Moment {
    const Burst& burst;
    const glsl::Crown& crown;
    const PoolFrame& pool;
    float age;
    float phase;
    float pixel;
    Vec2 origin;

    glsl::vec2 place_of(const glsl::Rib& rib, float order) const {
        return glsl::in_flight(burst.record, rib, order, age);
    }

    /// A ledge's foot may be far below, and is not followed there.
    float surface_at(float x) const {
        const double surface = pool.surface_at(pool.wrapped(origin.x + x)) - origin.y;
        return static_cast<float>(std::max(surface, -1.2 * crown.stature));
    }

    /// The last order that has left, and is still higher than `level`.
    float foot_of(const glsl::Rib& rib, float tip, float level) const {
        float aloft = tip;
        float down = std::max(tip, std::min(std::sqrt(phase / glsl::crown_throws_for), 1.0F));
        for (int step = 0; step < 10; ++step) {
            const float middle = (aloft + down) / 2;
            (place_of(rib, middle).y > level ? aloft : down) = middle;
        }
        return down;
    }
};

namespace {

float eased(float from, float to, float value) {
    return static_cast<float>(ramp(from, to, value));
}

/// Each normal is square to a chord that goes `reach` each way. A strip that turned more sharply
/// than that would fold over itself.
void find_directions(std::span<glsl::StrandKnot> rows, float reach) {
    for (std::size_t row = 1; row < rows.size(); ++row)
        rows[row].from_tip = rows[row - 1].from_tip +
                             glm::distance(rows[row].position, rows[row - 1].position) + 1e-7F;
    const auto place_at = [&](float from_tip) {
        const auto after = std::ranges::lower_bound(rows.begin() + 1, rows.end() - 1, from_tip, {},
                                                    &glsl::StrandKnot::from_tip);
        const float share =
            (from_tip - after[-1].from_tip) / std::max(after->from_tip - after[-1].from_tip, 1e-7F);
        return glm::mix(after[-1].position, after->position, std::clamp(share, 0.0F, 1.0F));
    };
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const glsl::StrandKnot& above = rows[std::max<std::size_t>(row, 1) - 1];
        const glsl::StrandKnot& below = rows[std::min(row + 1, rows.size() - 1)];
        glsl::StrandKnot& knot = rows[row];
        const glsl::vec2 step = below.position - above.position;
        const glsl::vec2 chord = place_at(knot.from_tip + reach) - place_at(knot.from_tip - reach) -
                                 glsl::vec2(0, 1e-6F);
        knot.along = step / std::max(below.order - above.order, 1e-4F);
        knot.normal = glm::normalize(glsl::vec2(-chord.y, chord.x));
        knot.slope = std::clamp((below.radius - above.radius) / (glm::length(step) + 0.1F * reach),
                                -4.0F, 4.0F);
    }
}

/// The order at which the web leaves a rib. Its finger is what lies beyond.
float rim_of(const glsl::Crown& crown, const glsl::Rib& rib, float phase) {
    const float length = 0.008F + (0.005F + 0.2F * (rib.kick + 0.06F)) * eased(0, 0.6F, phase);
    return glsl::tip_order(rib, phase) + crown.strings * length;
}

}  // namespace

bool CrownShape::trace(const Burst& burst, double age, const Frame& frame, double pixel) {
    const glsl::Crown& crown = burst.record.crown;
    const double phase = (age - crown.begins) / crown.rise;
    knots_.clear();
    webs_.clear();
    if (burst.record.shape != glsl::shape_shed || phase <= 0 ||
        phase > 2 * glsl::most_vigour(crown))
        return false;
    const Moment moment{burst,
                        crown,
                        frame.pools[burst.record.pool],
                        static_cast<float>(age),
                        static_cast<float>(phase),
                        static_cast<float>(pixel),
                        burst.origin()};

    rows_ = static_cast<std::size_t>(
        std::clamp(2.2 * std::sqrt(crown.stature / pixel), 6.0, glsl::web_stride / 2.0 - 4));

    // Its own body is inside it.
    solids_.clear();
    for (const Blocker& blocker : frame.blockers) {
        if (blocker.id != burst.striker) solids_.push_back(blocker);
    }
    bounds_ = Bounds::around(moment.origin + Vec2(burst.record.carry) * age, Vec2(0));
    bool any = false;
    for (glsl::uint index = 0; index <= crown.webs; ++index)
        any = add_rib(moment, glsl::rib_of(crown, index)) || any;
    finish_ribs(moment);
    for (glsl::uint index = 0; index < crown.webs; ++index) add_web(moment, index);
    return any;
}

void CrownShape::lead_to(const CrownShape& later) {
    for (std::size_t index = 0; index < knots_.size(); ++index) {
        // One that is over by then has gone straight down.
        const glsl::vec2 place = knots_[index].position;
        knots_[index].travel = later.knots_.empty() ? glsl::vec2(0, -std::max(place.y, 0.0F))
                                                    : later.knots_[index].position - place;
    }
}

// A rib is its liquid's arcs, with two changes near its foot. It reaches down into a hollow, and it
// sweeps outward to meet the surface at a tangent.
bool CrownShape::add_rib(const Moment& moment, const glsl::Rib& rib) {
    const glsl::Crown& crown = moment.crown;
    const bool jet = crown.webs == 0;
    const float tip = std::min(glsl::tip_order(rib, moment.phase), 1.0F);
    const float top = moment.place_of(rib, tip).y;
    const float skirt = std::min(0.2F * std::max(top, 0.0F), jet ? 5 * rib.girth : crown.radius);
    const float sweep = jet ? 0 : skirt * rib.side * rib.side * rib.side;

    const float foot_x = moment.place_of(rib, moment.foot_of(rib, tip, 0)).x + sweep;
    const float base =
        jet ? std::min(moment.surface_at(foot_x - skirt), moment.surface_at(foot_x + skirt))
            : moment.surface_at(foot_x);
    const float foot = moment.foot_of(rib, tip, std::max(base, 0.0F));
    const auto lowered = [&](float y) {
        y = std::max(y, 0.0F);
        return y + std::min(base, 0.0F) * std::exp(-y / (0.3F * moment.crown.stature));
    };
    const float height = std::max(lowered(top) - base, 0.0F);
    const float grown = eased(0, 4 * rib.girth, height);
    const float bulb = rib.girth * (0.5F + (jet ? 0 : 0.55F * glsl::random(rib.key, 6)));
    const float least = 0.55F * moment.pixel;

    knots_.emplace_back();
    const std::size_t first = knots_.size();
    for (std::size_t row = 0; row < rows_; ++row) {
        const float share = static_cast<float>(row) / static_cast<float>(rows_ - 1);
        const float order = std::lerp(foot, tip, std::pow(1 - share, 1.1F));
        glsl::vec2 place = moment.place_of(rib, order);
        // A rib that is nearly down has no length left to bend.
        const float bending = std::clamp(foot - tip, 1e-3F, 0.3F);
        const float nearness = std::max(1 - (order - tip) / bending, 0.0F);
        place += glsl::droop_of(crown, rib, moment.phase, nearness, std::max(place.y, 0.0F)) *
                 eased(0, 0.15F, foot - tip);
        place.y = lowered(place.y);
        const float up = std::clamp((place.y - base) / (height + 1e-6F), 0.0F, 1.0F);
        const float footing = std::exp(-up / (jet ? 0.11F : 0.09F));
        place.x += sweep * footing;
        if (!jet) place.y -= 1.5F * rib.girth * footing * footing;

        // As a thread is drawn out it swells and necks along its length, and a falling one more so,
        // unless it is sticky. It never parts at a neck, since no drop would carry the piece on.
        const float necking = eased(0.55F, 0.95F, moment.phase) / (crown.strings * crown.strings);
        const float unrest = jet ? (0.35F + 0.25F * crown.froth) * up
                                 : 0.25F * up + 0.4F * necking * eased(0.45F, 0.12F, share);
        const float beading =
            unrest * std::min(2 * moment.phase, 1.0F) *
            std::sin((jet ? 24.0F : 38.0F) * order + 6.283F * glsl::random(rib.key, 5));
        const float taper =
            jet ? 0.42F + 1.9F * (1 - up) * std::sqrt(1 - up) : 0.45F + 0.9F * (1 - up);
        const float radius = rib.girth * taper *
                                 (1 + std::min(beading, 0.4F * std::tanh(beading / 0.4F))) *
                                 (0.5F + 0.5F * grown) +
                             (jet ? skirt * footing : 0);
        knots_.push_back({.position = place,
                          .order = order,
                          .radius = std::max(radius, least),
                          .bulb = std::max(bulb * (0.4F + 0.6F * grown), least),
                          .presence = eased(0, 2 * rib.girth, height),
                          .side = rib.side,
                          .froth = 0.12F + 0.45F * up * up + 0.75F * crown.froth * up});
    }
    keep_clear(moment, std::span(knots_).subspan(first));
    knots_.emplace_back();
    return height > 0;
}

/// Presses a rib against whatever solid stands between it and the hit, and keeps its foot in the
/// pool.
void CrownShape::keep_clear(const Moment& moment, std::span<glsl::StrandKnot> rows) {
    const float middle = moment.burst.record.carry.x * moment.age;
    const Vec2 eye = moment.origin + Vec2(middle, std::max(moment.surface_at(middle), 0.0F) + 0.01);
    const float foot = rows.back().position.y;
    for (glsl::StrandKnot& knot : rows) {
        Vec2 place = moment.origin + Vec2(knot.position);
        if (!moment.pool.endless) {
            const double low =
                std::exp(-std::max(knot.position.y - foot, 0.0F) / (0.4 * moment.crown.stature));
            place.x = std::lerp(place.x, moment.pool.shape.extent().clamp(place.x), low);
        }
        if (const std::optional<Collision> solid = first_obstacle(solids_, eye, place))
            place = solid->point + solid->normal * std::min<double>(knot.radius, knot.bulb);
        knot.position = place - moment.origin;
        bounds_ = bounds_.joined(Bounds::around(place, Vec2(knot.radius)));
    }
}

/// Works out what each knot needs of its neighbours, and adds the two at each rib's ends.
void CrownShape::finish_ribs(const Moment& moment) {
    const std::size_t each = knots_each();
    // A web is straight between its ribs' feet, and must get to the bottom of any dip there.
    float lowest = HUGE_VALF;
    constexpr int samples = 12;
    for (int sample = 0; sample <= samples; ++sample) {
        const double x = bounds_.x.min + bounds_.x.size() * sample / samples - moment.origin.x;
        lowest = std::min(lowest, moment.surface_at(static_cast<float>(x)));
    }
    bounds_.y.min = std::min(bounds_.y.min, moment.origin.y + lowest);

    for (std::size_t first = 0; first < knots_.size(); first += each) {
        const std::span rib = std::span(knots_).subspan(first, each);
        const std::span rows = rib.subspan(1, rows_);
        find_directions(rows, 2.5F * moment.crown.girth);
        rib.front() = rows.front();
        rib.back() = rows.back();
        glsl::StrandKnot& root = rib.back();
        const float depth = std::max(root.position.y - lowest, 0.0F) + 0.05F * moment.crown.stature;
        root.position.y -= depth;
        root.from_tip += depth;
        root.order += 0.02F;
    }
    const std::span left = std::span(knots_).first(each);
    const std::span right = std::span(knots_).last(each);
    for (std::size_t index = 0; index < knots_.size(); ++index) {
        const auto inside = [&](const glsl::StrandKnot& edge) {
            return glm::dot(knots_[index].position - edge.position, edge.normal);
        };
        // At the foot the edges lie along the surface, and a little higher they show the way
        // better.
        const std::size_t row = index % each;
        const auto clear = [&](const glsl::StrandKnot& edge, float way) {
            return std::max(way * inside(edge),
                            0.5F * way * (knots_[index].position.x - edge.position.x));
        };
        knots_[index].sides = {clear(left[row], 1), clear(right[row], -1)};
    }
}

// Holes open first near the rim, where the sheet is oldest and thinnest, and then grow steadily.
void CrownShape::add_web(const Moment& moment, glsl::uint index) {
    const glsl::Crown& crown = moment.crown;
    const glsl::Rib left = glsl::rib_of(crown, index);
    const glsl::Rib right = glsl::rib_of(crown, index + 1);
    const glsl::uint key = glsl::hash(left.key, right.key);
    // Its true width, however it is turned, and the length of a unit of order.
    const auto scale_at = [&](float order) {
        const auto across = [&](float at) {
            return (moment.place_of(left, at) + moment.place_of(right, at)) / 2.0F;
        };
        const float middle = (left.side + right.side) / 2;
        const float turned = std::sqrt(std::max(1 - middle * middle, 0.2F));
        return glsl::vec2(
                   std::abs(moment.place_of(right, order).x - moment.place_of(left, order).x) /
                       turned,
                   glm::distance(across(order), across(order + 0.1F)) / 0.1F) +
               1e-4F;
    };
    const auto first = static_cast<glsl::uint>(index * knots_each() + 1);
    glsl::Web web{.ribs = {first, first + knots_each()},
                  .rim = {rim_of(crown, left, moment.phase), rim_of(crown, right, moment.phase)},
                  .lip = std::max(0.55F * crown.girth, 0.6F * moment.pixel),
                  .seed = glsl::random(key, 0),
                  .facing = crown.facing};
    const glsl::vec2 at_rim = scale_at((web.rim.x + web.rim.y) / 2);
    web.sag = std::clamp((0.8F + 0.9F * glsl::random(key, 1)) * at_rim.x / at_rim.y, 0.02F,
                         0.14F + 0.16F * eased(0, 0.5F, moment.phase));
    for (glsl::uint hole = 0; hole < glsl::holes_each; ++hole) {
        const auto dice = [&](glsl::uint draw) { return glsl::random(key, 10 * hole + 2 + draw); };
        const float order = 0.3F + 0.11F * (static_cast<float>(hole) + dice(0));
        const float opens =
            (0.9F * order + 0.5F * dice(1) - 0.06F) / std::sqrt(crown.tearing + 1e-3F);
        if (moment.phase <= opens) continue;
        const glsl::vec2 scale = scale_at(order);
        // The lower ones stop short of the ribs, or those would be left standing like reeds.
        const float widest = (hole == 0 ? 0.75F : 0.45F) * scale.x;
        const float grown =
            (0.12F + 0.3F * dice(2) * dice(2)) * crown.stature * (moment.phase - opens);
        const float radius = widest * std::tanh(grown / widest);
        web.holes[hole] = {0.25F + 0.5F * dice(3), order, radius / scale.x,
                           std::min(1.5F * radius / scale.y, 0.3F)};
    }
    webs_.push_back(web);
}

}  // namespace springwater
