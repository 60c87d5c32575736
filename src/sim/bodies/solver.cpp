#include "sim/bodies/solver.h"

#include "sim/bodies/region.h"

namespace springwater {
namespace {

/// How far a region reaches past its bodies. Floats are 0.00003 apart at that distance.
constexpr double region_margin = 256;

/// The widest gap along an axis between bodies, which it sorts that way. It has no size if there is
/// none.
struct Clearing {
    Range span;
    std::size_t bodies_before = 0;
};

Clearing widest_gap(std::span<const Body*> bodies, Range Bounds::* axis) {
    const auto extent = [&](const Body* body) { return room_for(*body).*axis; };
    std::ranges::stable_sort(bodies, {}, [&](const Body* body) { return extent(body).min; });
    Clearing widest;
    double reached = extent(bodies.front()).max;
    for (std::size_t index = 1; index < bodies.size(); ++index) {
        const Range next = extent(bodies[index]);
        if (next.min - reached > widest.span.size()) widest = {{reached, next.min}, index};
        reached = std::max(reached, next.max);
    }
    return widest;
}

/// A tangle begins when two bodies' deep contacts oppose each other, and lasts while any is left.
Tangles tangles_after(const Solids& solids, double seconds) {
    Tangles tangles;
    std::map<Tangles::key_type, Vec2> pushes;
    for (const Contact& contact : solids.contacts) {
        if (!contact.deep_normal) continue;
        const std::pair pair(contact.pieces.first.body, contact.pieces.second.body);
        Vec2& push = pushes.try_emplace(pair, 0).first->second;
        if (const auto before = solids.tangles.find(pair); before != solids.tangles.end()) {
            tangles[pair] = before->second + seconds;
        } else if (dot(push, *contact.deep_normal) < 0) {
            tangles[pair] = 0;
        }
        push += *contact.deep_normal;
    }
    return tangles;
}

}  // namespace

Solver::Solver() = default;
Solver::~Solver() = default;
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;

void Solver::prepare(Solids& solids, double seconds) {
    if (!find_homes(solids.bodies)) {
        std::vector<const Body*> loose;
        for (const Body& body : solids.bodies) {
            if (body.is_loose()) loose.push_back(&body);
        }
        regions_.clear();
        divide(loose, Bounds::around(Vec2(0), Vec2(HUGE_VAL)), seconds);
    }
    if (!solids.bodies.empty()) newest_ = std::max(newest_, solids.bodies.back().id());
    scenery_.clear();
    for (const Body& body : solids.bodies) {
        if (!body.is_loose()) scenery_.push_back(&body);
    }
    for (const std::unique_ptr<Region>& region : regions_) region->prepare(solids, scenery_);
}

/// Gives new loose bodies to the regions that they are in. False if one is in none, or one has left
/// its own.
bool Solver::find_homes(const std::vector<Body>& bodies) {
    for (const Body& body :
         std::span(std::ranges::upper_bound(bodies, newest_, {}, &Body::id), bodies.end())) {
        if (!body.is_loose()) continue;
        const auto home =
            std::ranges::find_if(regions_, [&](const auto& region) { return region->holds(body); });
        if (home == regions_.end()) return false;
        (*home)->adopt(body.id());
    }
    return std::ranges::all_of(regions_,
                               [&](const auto& region) { return region->holds_its_own(bodies); });
}

// Bodies that are spread too far for one region are parted at their widest gap, so that those near
// each other stay together. The wider they are spread, the narrower a gap will do.
void Solver::divide(std::span<const Body*> loose, Bounds cell, double seconds) {
    constexpr double least_gap_times_spread = 4000;
    Bounds all = room_for(*loose.front());
    for (const Body* body : loose) all = all.joined(room_for(*body));
    for (const auto axis : {&Bounds::x, &Bounds::y}) {
        const double spread = (all.*axis).size();
        if (spread < 2 * region_margin) continue;
        const Clearing gap = widest_gap(loose, axis);
        if (gap.span.size() * spread < least_gap_times_spread) continue;
        Bounds other = cell;
        (cell.*axis).max = (other.*axis).min = gap.span.middle();
        divide(loose.first(gap.bodies_before), cell, seconds);
        divide(loose.subspan(gap.bodies_before), other, seconds);
        return;
    }
    const Bounds near = Bounds::around(all.centre(), all.size() / 2.0 + region_margin);
    // A round origin seldom changes, which would round every position anew.
    Region& region = *regions_.emplace_back(std::make_unique<Region>(
        cell.within(near), glm::round(all.centre() / 32.0) * 32.0, seconds));
    for (const Body* body : loose) region.adopt(body->id());
}

void Solver::step(Solids& solids, double seconds) {
    solids.contacts.clear();
    for (const std::unique_ptr<Region>& region : regions_) region->step(solids, seconds);
    solids.tangles = tangles_after(solids, seconds);
}

}  // namespace springwater
