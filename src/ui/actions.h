#pragma once

#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace springwater::ui {

/// What a button or a key can ask the window to do.
enum class Action : std::uint8_t {
    open,
    save,
    save_as,
    quit,
    splash_tool,
    drop_tool,
    grab_tool,
    delete_tool,
    pause,
    step,
    restart,
    slow_motion,
    frame,
    overlay,
    screenshot,
    record,
    help,
};

struct Shortcut {
    Action action{};
    const char* label = "";
    const char* keys = "";
    int key = 0;  ///< In GLFW's codes, as are the modifiers.
    int modifiers = 0;
};

inline constexpr std::array shortcuts{
    Shortcut{Action::splash_tool, "Tool: splash and stir", "1", GLFW_KEY_1},
    Shortcut{Action::drop_tool, "Tool: drop a body", "2", GLFW_KEY_2},
    Shortcut{Action::grab_tool, "Tool: grab and throw", "3", GLFW_KEY_3},
    Shortcut{Action::delete_tool, "Tool: delete a body", "4", GLFW_KEY_4},
    Shortcut{Action::pause, "Pause or play", "Space", GLFW_KEY_SPACE},
    Shortcut{Action::step, "Step one tick", "Right", GLFW_KEY_RIGHT},
    Shortcut{Action::restart, "Reset to the start", "R", GLFW_KEY_R},
    Shortcut{Action::slow_motion, "Slow motion", "S", GLFW_KEY_S},
    Shortcut{Action::frame, "Frame the scene", "F", GLFW_KEY_F},
    Shortcut{Action::overlay, "Show nodes, quads and triggers", "O", GLFW_KEY_O},
    Shortcut{Action::screenshot, "Save a screenshot", "F12", GLFW_KEY_F12},
    Shortcut{Action::record, "Start or stop recording", "F9", GLFW_KEY_F9},
    Shortcut{Action::open, "Open…", "Ctrl+O", GLFW_KEY_O, GLFW_MOD_CONTROL},
    Shortcut{Action::save, "Save", "Ctrl+S", GLFW_KEY_S, GLFW_MOD_CONTROL},
    Shortcut{Action::save_as, "Save as…", "Ctrl+Shift+S", GLFW_KEY_S,
             GLFW_MOD_CONTROL | GLFW_MOD_SHIFT},
    Shortcut{Action::quit, "Quit", "Ctrl+Q", GLFW_KEY_Q, GLFW_MOD_CONTROL},
    Shortcut{Action::help, "Mouse and keys", "F1", GLFW_KEY_F1},
};

inline const Shortcut& shortcut_for(Action action) {
    return *std::ranges::find(shortcuts, action, &Shortcut::action);
}

}  // namespace springwater::ui
