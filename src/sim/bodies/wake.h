#pragma once

#include <span>
#include <vector>

#include "sim/bodies/triggers.h"
#include "sim/water/hit.h"

namespace springwater {

/// What a body does to one pool's surface in a tick, and what that does to the body: the splash as
/// it enters, the waves as it bobs, leaves or moves along, and the spray of each. It pays for them
/// from its WaveBudget.
class Wake {
public:
    /// Adds the hits that throw spray to `hits`.
    void make(Body& body, std::span<const Touch> touches, Pool& pool, PoolIndex pool_index,
              double gravity, double tick_rate, std::vector<Hit>& hits);

private:
    /// The water at one trigger, as a mass that the body can collide with.
    struct Column {
        double grip = 0;  ///< The share of it that moves with the body in this tick.
        double arm = 0;   ///< Its x from the body's centre of mass.
        double slip = 0;  ///< The body's upward speed there less the water's, in units per second.
    };
    /// A change in the velocity of one column's width of the surface, in units per second.
    struct Nudge {
        Range span;
        double velocity = 0;
        Push kind = Push::steady;
    };
    struct Scope;

    void measure(const Scope& scope);
    static void splash_by_article(const Scope& scope);
    void share_momentum(const Scope& scope);
    void throw_spray(const Scope& scope) const;
    static void plough(const Scope& scope);
    static void push(const Scope& scope, std::span<const Nudge> nudges);

    std::vector<Column> columns_;
    std::vector<Nudge> nudges_;
};

}  // namespace springwater
