#pragma once

#include <vector>

#include "scene/scene.h"

namespace springwater {

/// Relates the seconds of a result to the scene's own, which `time_scale` stretches.
class TimeMap {
public:
    explicit TimeMap(const Scene& scene);

    double scene_time(double played) const;
    double played_time(double scene_time) const;

private:
    double tick_rate_;
    double last_scale_;
    std::vector<double> played_{0};  ///< When each tick is reached, up to the last keyframe.
};

}  // namespace springwater
