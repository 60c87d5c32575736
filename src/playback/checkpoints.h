#pragma once

#include <deque>

#include "sim/world.h"

namespace springwater {

/// Moments of one scene to go back to. However long it plays they take bounded memory: when there
/// are too many, those that are closest together are thinned.
class Checkpoints {
public:
    void add(World::Checkpoint checkpoint);
    void clear() { kept_.clear(); }
    /// The latest from which playing on gives the whole picture at `tick`, droplets included.
    const World::Checkpoint* for_tick(Tick tick) const;

private:
    std::deque<World::Checkpoint> kept_;  ///< In order of time.
};

}  // namespace springwater
