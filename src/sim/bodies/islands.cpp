#include "sim/bodies/islands.h"

namespace springwater {
namespace {

constexpr double seconds_to_fall_asleep = 0.5;

}  // namespace

Islands::Island& Islands::island_of(std::size_t body) {
    while (islands_[body].parent != body)
        body = islands_[body].parent = islands_[islands_[body].parent].parent;
    return islands_[body];
}

void Islands::settle(Solids& solids) {
    std::vector<Body>& bodies = solids.bodies;
    const auto island = [&](const Body& body) -> Island& {
        return island_of(static_cast<std::size_t>(&body - bodies.data()));
    };
    islands_.clear();
    while (islands_.size() < bodies.size()) islands_.push_back({islands_.size()});

    for (const Contact& contact : solids.contacts) {
        // An edge sorts first.
        const Body* a = find_body(bodies, contact.pieces.first.body);
        const Body* b = find_body(bodies, contact.pieces.second.body);
        if (!b->is_loose()) std::swap(a, b);
        Island& own = island(*b);
        if (a == nullptr) {
            own.worked = own.worked || solids.edges[contact.pieces.first.piece].velocity != Vec2(0);
        } else if (a->is_loose()) {
            island(*a).worked = island(*a).worked || own.worked;
            own.parent = island(*a).parent;
        } else {
            own.worked = own.worked || a->kinetic_energy() > 0;
        }
    }
    for (const Hold& hold : solids.holds) island(*find_body(bodies, hold.body)).worked = true;

    for (const Body& body : bodies) {
        Island& own = island(body);
        own.mass += body.mass();
        own.balance += body.budget.balance;
        own.restless = own.restless || own.worked || body.still_for < seconds_to_fall_asleep;
    }
    for (Body& body : bodies) {
        if (!body.is_loose() || !body.awake()) continue;
        const Island& own = island(body);
        body.budget.unlimited = own.worked;
        body.budget.balance = own.worked ? 0 : own.balance * body.mass() / own.mass;
        if (own.restless) continue;
        body.activity = Activity::asleep;
        body.move(body.pose(), {});
    }
}

}  // namespace springwater
