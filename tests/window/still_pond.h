#pragma once

#include "support/test.h"
#include "ui/toolkit/palette.h"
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

/// The middle of the picture in a 1280x720 window, and how wide a world unit is there.
inline constexpr Pixel middle{552, 286};
inline constexpr int unit = 94;

inline void quit(Desktop& desktop) {
    desktop.key("ctrl+q");
    CHECK(desktop.program().wait() == 0);
    CHECK(desktop.program().errors().empty());
}

inline bool dialog_is_up(const Desktop& desktop) {
    return desktop.screen().at(2, 500) != ui::palette::panel;
}

}  // namespace springwater::test
