#pragma once

#include "support/test.h"
#include "window/desktop.h"

namespace springwater::test {

/// White liquid on black, with its surface across the middle of the picture.
inline constexpr const char* still_pond = R"(camera = {center = [0, 0], width = 8}
    background.color = "#000"
    [[pool]]
    bottom = -2.4
    integrator = "verlet"
    material = "plain"
    look = {color = "#fff", deep_color = "#fff", line_width = 0}
    droplets.amount = 0
)";

inline constexpr Camera pond_camera{{0, 0}, 8};

inline void quit(Desktop& desktop) {
    desktop.key("ctrl+q");
    CHECK(desktop.program().wait() == 0);
    CHECK(desktop.program().errors().empty());
}

/// What `render` draws of a scene at `time`, at the size of a screenshot.
inline Image rendered(const Sandbox& sandbox, const std::string& scene, const std::string& time) {
    REQUIRE(
        sandbox
            .springwater({"render", scene, "-o", "frame.png", "--size", "320x180", "--time", time})
            .status == 0);
    return load_image(sandbox / "frame.png");
}

}  // namespace springwater::test
