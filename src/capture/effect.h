#pragma once

#include <vector>

#include "scene/scene.h"

namespace springwater {

/// What playing a scene through has shown of its splashes. Times are the scene's own seconds.
/// Strays are the few drops that go furthest or land last, which the settings may leave out.
struct Effect {
    /// One of the moments that were looked at.
    struct Moment {
        double time = 0;
        Camera camera;
        std::optional<Bounds> spray;
    };

    /// When and where liquid is first struck or thrown up.
    struct Hit {
        double time = 0;
        double x = 0;
        std::optional<double> waterline;  ///< Of the pool, if it is in one.
    };

    std::vector<Moment> moments;
    std::optional<Hit> first_hit;
    std::optional<double> landed;  ///< By when all that was in the air has, but for the strays.
    bool unfinished = false;       ///< Some was still in the air when the survey ended.
    std::optional<Bounds> spray;   ///< Of all the moments, but for the strays.
    std::optional<Bounds> bounds;  ///< All that a fit is to hold.
};

}  // namespace springwater
