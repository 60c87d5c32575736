#pragma once

#include <optional>

#include "gl/window.h"
#include "ui/toolkit/input.h"
#include "ui/toolkit/letters.h"

namespace springwater::ui {

/// Dear ImGui in a window: its context, its backends and its scale.
class Gui {
public:
    /// `scale` replaces the screen's own.
    Gui(gl::Window& window, std::optional<double> scale);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    void begin_frame();
    /// Draws the frame into the window, and shows it.
    void end_frame();

    Input input;

private:
    void refresh_theme();

    gl::Window& window_;
    BorrowedLetters borrowed_;
    std::optional<double> forced_scale_;
    float layout_scale_ = 0;
    float sharpness_ = 0;
};

}  // namespace springwater::ui
