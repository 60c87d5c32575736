#pragma once

#include <optional>
#include <vector>

#include "frame/frame.h"
#include "playback/simulation.h"

namespace springwater {

/// Describes one Simulation to those who draw it, and cannot change it. It keeps its lists, so a
/// steady frame allocates nothing.
class Describer {
public:
    /// The moment at `phase` of the last tick.
    const Frame& frame(const Simulation& simulation, double phase);
    /// The scene as its keyframes have it then.
    const Scene& shown(const Simulation& simulation, double phase);
    /// Call it when the Simulation is replaced by another.
    void forget_scene() { copied_.reset(); }
    /// The last tick.
    TickReport tick(const Simulation& simulation, Tick first_drawn);

private:
    Scene& own_copy(const Simulation& simulation);
    void list_pools(const Simulation& simulation, const Scene& scene, double phase);
    void list_bodies(const Simulation& simulation, Scene& scene, double phase);

    Scene shown_;
    std::optional<std::uint64_t> copied_;  ///< The simulation's revision that `shown_` is of.
    std::optional<double> posed_at_;       ///< The tick, if all of `shown_` is posed at one.
    std::vector<std::vector<float>> heights_;
    std::vector<PoolFrame> pools_;
    std::vector<BodyFrame> bodies_;
    std::vector<Blocker> blockers_;
    Ribbons ribbons_;
    std::vector<SprayLook> sprays_;
    std::optional<Frame> frame_;
};

}  // namespace springwater
