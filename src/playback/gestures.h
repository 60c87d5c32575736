#pragma once

#include "playback/instances.h"

namespace springwater {

/// The gestures that are under way.
class Gestures {
public:
    /// Before a step: begins those that are due, and moves each one's hand.
    void play(const Script& script, Instances& instances, World& world);
    /// Ends those that the new script does not have as they began.
    void follow_edit(const Script& before, const Script& after, World& world);

private:
    struct Playing {
        EventId event;
        Tick began = 0;
        HandId hand{};
    };

    void end_if(World& world, auto condition);

    std::vector<Playing> playing_;
    std::uint64_t begun_ = 0;
};

}  // namespace springwater
