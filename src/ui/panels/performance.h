#pragma once

#include <map>
#include <string>

#include "playback/player.h"

namespace springwater::ui {

/// Where a frame's time goes, pass by pass.
class PerformanceView {
public:
    /// The player must be timing its passes.
    void draw(const Player& player, double frame_seconds);

private:
    std::map<std::string, double, std::less<>> smoothed_;
};

}  // namespace springwater::ui
