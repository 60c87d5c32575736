#pragma once

#include <optional>
#include <vector>

#include "frame/tick_listener.h"
#include "sim/world.h"

namespace springwater {

/// Describes a World to those who draw it. It keeps its lists, so a steady frame allocates nothing.
class Describer {
public:
    /// The moment at `phase` of the last tick, for which the world's scene must be posed.
    const Frame& frame(const World& world, double phase);
    /// The last tick.
    TickReport tick(const World& world, Tick first_drawn);

private:
    void list_pools(const World& world, double phase);
    void list_bodies(const World& world, double phase);

    std::vector<std::vector<float>> heights_;
    std::vector<PoolFrame> pools_;
    std::vector<BodyFrame> bodies_;
    std::vector<SprayLook> sprays_;
    std::optional<Frame> frame_;
};

}  // namespace springwater
