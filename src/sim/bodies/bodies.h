#pragma once

#include "sim/bodies/buoyancy.h"
#include "sim/bodies/islands.h"
#include "sim/bodies/wake.h"

namespace springwater {

/// All the bodies of a World: their contacts, their floating and their splashes.
class Bodies {
public:
    /// All that lasts from tick to tick.
    struct State {
        Solids solids;
        BodyId newest = no_body;
        std::vector<PoolShape> shapes;  ///< Where each pool's floor and walls are, or are going.
        double stirred_for = 0;         ///< Seconds for which waves are still someone else's doing.
    };

    BodyId add(const BodyDesc& desc, std::span<const Pool> pools);
    void remove(BodyId id);
    Body& operator[](BodyId id);
    const Body& operator[](BodyId id) const;
    std::span<const Body> all() const { return state_.solids.bodies; }

    /// Puts a driven body there at once. It pushes aside those in its way.
    void jump(BodyId id, Pose pose);
    /// Follows pools whose shapes have jumped.
    void enclose(std::span<const Pool> pools);
    void glide(PoolIndex pool, const PoolShape& next) { next_shapes_.emplace_back(pool, next); }
    /// Call it when what holds bodies up has changed.
    void wake_all();
    /// Call it when something other than a body makes waves. For a few seconds, a body that they
    /// toss owes nothing for it, and so can splash when it lands.
    void note_stir() { state_.stirred_for = 3; }

    void step(std::span<const Pool> pools, double gravity, double tick_rate);
    /// Lets the bodies' last step act on the water. The hits last until the next call.
    std::span<const Hit> disturb(std::span<Pool> pools, double gravity, double tick_rate);

    /// Replaces `list` with what the bodies take up in one pool.
    void list_displacements(std::span<const Pool> pools, PoolIndex index,
                            std::vector<Displacement>& list);
    /// Gives a container the weight of its liquid.
    void load(BodyId id, const Cargo& cargo);

    void grab(HandId hand, BodyId id, Vec2 point);
    /// False if the hand holds nothing.
    bool pull(HandId hand, Vec2 point);
    void let_go(HandId hand);

    const State& state() const { return state_; }
    void restore(const State& state);
    void renew() { solver_ = {}; }

private:
    void move_edges(std::span<const Pool> pools, double seconds);
    void drive(Body& body, double seconds);
    void follow_footstep(Body& body, std::span<Pool> pools, double tick_rate);
    void wake_the_unsupported();
    void float_in(std::span<const Pool> pools, Body& body, FloatStep step);
    void substep(std::span<const Pool> pools, FloatStep step);
    double energy_of(const Body& body, std::span<const Pool> pools, double gravity);

    State state_;
    std::vector<std::pair<PoolIndex, PoolShape>> next_shapes_;
    Solver solver_;
    Islands islands_;
    TriggerScan scan_;
    Wake wake_;
    std::vector<Contour> contours_;
    std::vector<Hit> hits_;
};

}  // namespace springwater
