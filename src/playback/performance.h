#pragma once

#include "scene/scene.h"

namespace springwater {

/// The log of the artist's commands, as the events that a scene would hold for them. They are
/// played by the same code as a scene's own, so a log that is kept replays exactly what was seen.
struct Performance {
    std::vector<SplashDef> splashes;
    /// For each splash that is over several pools, the one that it strikes, which may have no name.
    std::vector<std::optional<PoolIndex>> struck;
    std::vector<BodyDef> bodies;
    std::vector<GestureDef> gestures;
    std::vector<KeyframeDef> keyframes;

    bool empty() const {
        return splashes.empty() && bodies.empty() && gestures.empty() && keyframes.empty();
    }
};

/// The scene with the performance added to the ends of its lists, lasting at least until `end`.
Scene with_performance(Scene scene, const Performance& performance, double end);

}  // namespace springwater
