#pragma once

#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace springwater::ui {

/// What a button or a key can ask the window to do.
enum class Action : std::uint8_t {
    new_scene,
    open,
    save,
    save_as,
    export_clip,
    save_material,
    screenshot,
    record,
    quit,
    undo,
    redo,
    add_picture,
    duplicate,
    rename,
    remove,
    search,
    compare,
    adopt_pinned,
    select_tool,
    splash_tool,
    drop_tool,
    grab_tool,
    delete_tool,
    pause,
    step_back,
    step,
    restart,
    slow_motion,
    repeat,
    range_start,
    range_end,
    take,
    frame,
    overlay,
    performance,
    help,
};

struct Shortcut {
    Action action{};
    const char* label = "";
    const char* keys = "";
    int key = 0;  ///< In GLFW's codes, as are the modifiers; 0 for none.
    int modifiers = 0;
};

inline constexpr std::array shortcuts{
    Shortcut{Action::select_tool, "Select and move", "V", GLFW_KEY_V},
    Shortcut{Action::splash_tool, "Splash and stir", "1", GLFW_KEY_1},
    Shortcut{Action::drop_tool, "Drop a body", "2", GLFW_KEY_2},
    Shortcut{Action::grab_tool, "Grab and throw", "3", GLFW_KEY_3},
    Shortcut{Action::delete_tool, "Erase a body", "4", GLFW_KEY_4},
    Shortcut{Action::pause, "Play or pause", "Space", GLFW_KEY_SPACE},
    Shortcut{Action::step_back, "Step back one tick", "Left", GLFW_KEY_LEFT},
    Shortcut{Action::step, "Step one tick", "Right", GLFW_KEY_RIGHT},
    Shortcut{Action::restart, "Back to the start", "R", GLFW_KEY_R},
    Shortcut{Action::slow_motion, "Slow motion", "S", GLFW_KEY_S},
    Shortcut{Action::repeat, "Repeat the play range", "L", GLFW_KEY_L},
    Shortcut{Action::range_start, "Start the range here", "[", GLFW_KEY_LEFT_BRACKET},
    Shortcut{Action::range_end, "End the range here", "]", GLFW_KEY_RIGHT_BRACKET},
    Shortcut{Action::take, "Record a take", "T", GLFW_KEY_T},
    Shortcut{Action::compare, "Pin as A, and compare", "C", GLFW_KEY_C},
    Shortcut{Action::adopt_pinned, "Go back to A"},
    Shortcut{Action::frame, "Frame the scene", "F", GLFW_KEY_F},
    Shortcut{Action::overlay, "Nodes, quads and triggers", "O", GLFW_KEY_O},
    Shortcut{Action::performance, "Performance", "P", GLFW_KEY_P},
    Shortcut{Action::undo, "Undo", "Ctrl+Z", GLFW_KEY_Z, GLFW_MOD_CONTROL},
    Shortcut{Action::redo, "Redo", "Ctrl+Shift+Z", GLFW_KEY_Z, GLFW_MOD_CONTROL | GLFW_MOD_SHIFT},
    Shortcut{Action::redo, "Redo", "Ctrl+Y", GLFW_KEY_Y, GLFW_MOD_CONTROL},
    Shortcut{Action::duplicate, "Duplicate", "Ctrl+D", GLFW_KEY_D, GLFW_MOD_CONTROL},
    Shortcut{Action::rename, "Rename", "F2", GLFW_KEY_F2},
    Shortcut{Action::remove, "Delete", "Delete", GLFW_KEY_DELETE},
    Shortcut{Action::search, "Find a parameter", "Ctrl+F", GLFW_KEY_F, GLFW_MOD_CONTROL},
    Shortcut{Action::new_scene, "New scene", "Ctrl+N", GLFW_KEY_N, GLFW_MOD_CONTROL},
    Shortcut{Action::open, "Open…", "Ctrl+O", GLFW_KEY_O, GLFW_MOD_CONTROL},
    Shortcut{Action::save, "Save", "Ctrl+S", GLFW_KEY_S, GLFW_MOD_CONTROL},
    Shortcut{Action::save_as, "Save as…", "Ctrl+Shift+S", GLFW_KEY_S,
             GLFW_MOD_CONTROL | GLFW_MOD_SHIFT},
    Shortcut{Action::save_material, "Save the look as a material…"},
    Shortcut{Action::export_clip, "Export…", "Ctrl+E", GLFW_KEY_E, GLFW_MOD_CONTROL},
    Shortcut{Action::screenshot, "Save a screenshot", "F12", GLFW_KEY_F12},
    Shortcut{Action::record, "Record the view", "F9", GLFW_KEY_F9},
    Shortcut{Action::quit, "Quit", "Ctrl+Q", GLFW_KEY_Q, GLFW_MOD_CONTROL},
    Shortcut{Action::help, "Mouse and keys", "F1", GLFW_KEY_F1},
};

inline const Shortcut& shortcut_for(Action action) {
    return *std::ranges::find(shortcuts, action, &Shortcut::action);
}

}  // namespace springwater::ui
