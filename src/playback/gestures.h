#pragma once

#include <optional>
#include <vector>

#include "sim/bodies/bodies.h"
#include "sim/water/stir.h"

namespace springwater {

/// The scene's gestures that are under way.
class Gestures {
public:
    void begin(std::size_t index, Tick now) { playing_.push_back({index, now}); }
    /// Stops those that are no longer in the scene as they began.
    void retune(std::span<const GestureDef> before, std::span<const GestureDef> after,
                Bodies& bodies);
    /// Plays each for one tick. The hits that throw spray last until the next call.
    std::span<const Hit> act(const Scene& scene, Tick now, std::span<Pool> pools, Bodies& bodies);

private:
    struct Playing {
        std::size_t index = 0;
        Tick began = 0;
        std::optional<Stir> stir;
    };

    void stir(Playing& playing, const Scene& scene, Vec2 cursor, std::span<Pool> pools);

    std::vector<Playing> playing_;
    std::vector<Hit> hits_;
};

}  // namespace springwater
