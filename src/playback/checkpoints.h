#pragma once

#include <deque>

#include "playback/simulation.h"

namespace springwater {

/// Moments of one scene to go back to. However long it plays they take bounded memory: when there
/// are too many, those that are closest together are thinned.
class Checkpoints {
public:
    void add(Simulation::Checkpoint checkpoint);
    void clear() { kept_.clear(); }
    /// The latest from which playing on gives the whole picture at `tick`, droplets included.
    const Simulation::Checkpoint* for_tick(Tick tick) const;

private:
    std::deque<Simulation::Checkpoint> kept_;  ///< In order of time.
};

}  // namespace springwater
