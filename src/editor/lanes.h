#pragma once

#include <string>
#include <vector>

#include "scene/table/parameter.h"

namespace springwater::ui {

/// One row of the timeline: things that each have a time.
struct Lane {
    struct Marker {
        Item item;
        Range seconds;  ///< It has a length if it goes on for a while.
    };

    std::string name;
    std::vector<Marker> markers;
};

/// A lane for each kind of event that the scene has, and one for each key with keyframes.
std::vector<Lane> lanes_of(const Scene& scene);

}  // namespace springwater::ui
