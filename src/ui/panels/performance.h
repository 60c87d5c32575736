#pragma once

#include <map>
#include <string>

#include "render/pass_timer.h"

namespace springwater::ui {

/// Where a frame's time goes, pass by pass.
class PerformanceView {
public:
    void draw(std::span<const PassTime> passes, double frame_seconds);

private:
    std::map<std::string, double, std::less<>> smoothed_;
};

}  // namespace springwater::ui
