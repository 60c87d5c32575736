#pragma once

#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>
#include <cstdint>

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
    fill_tool,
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

inline constexpr auto shortcuts = std::to_array<Shortcut>({
    {Action::select_tool, "Select and move", "V", GLFW_KEY_V},
    {Action::splash_tool, "Splash and stir", "1", GLFW_KEY_1},
    {Action::drop_tool, "Drop a body", "2", GLFW_KEY_2},
    {Action::grab_tool, "Grab and throw", "3", GLFW_KEY_3},
    {Action::delete_tool, "Erase a body", "4", GLFW_KEY_4},
    {Action::fill_tool, "Fill a hollow", "5", GLFW_KEY_5},
    {Action::pause, "Play or pause", "Space", GLFW_KEY_SPACE},
    {Action::step_back, "Step back one tick", "Left", GLFW_KEY_LEFT},
    {Action::step, "Step one tick", "Right", GLFW_KEY_RIGHT},
    {Action::restart, "Back to the start", "R", GLFW_KEY_R},
    {Action::slow_motion, "Slow motion", "S", GLFW_KEY_S},
    {Action::repeat, "Repeat the play range", "L", GLFW_KEY_L},
    {Action::range_start, "Start the range here", "[", GLFW_KEY_LEFT_BRACKET},
    {Action::range_end, "End the range here", "]", GLFW_KEY_RIGHT_BRACKET},
    {Action::take, "Record a take", "T", GLFW_KEY_T},
    {Action::compare, "Pin as A, and compare", "C", GLFW_KEY_C},
    {Action::adopt_pinned, "Go back to A"},
    {Action::frame, "Frame the scene", "F", GLFW_KEY_F},
    {Action::overlay, "Nodes, quads and triggers", "O", GLFW_KEY_O},
    {Action::performance, "Performance", "P", GLFW_KEY_P},
    {Action::undo, "Undo", "Ctrl+Z", GLFW_KEY_Z, GLFW_MOD_CONTROL},
    {Action::redo, "Redo", "Ctrl+Shift+Z", GLFW_KEY_Z, GLFW_MOD_CONTROL | GLFW_MOD_SHIFT},
    {Action::redo, "Redo", "Ctrl+Y", GLFW_KEY_Y, GLFW_MOD_CONTROL},
    {Action::duplicate, "Duplicate", "Ctrl+D", GLFW_KEY_D, GLFW_MOD_CONTROL},
    {Action::rename, "Rename", "F2", GLFW_KEY_F2},
    {Action::remove, "Delete", "Delete", GLFW_KEY_DELETE},
    {Action::search, "Find a parameter", "Ctrl+F", GLFW_KEY_F, GLFW_MOD_CONTROL},
    {Action::new_scene, "New scene", "Ctrl+N", GLFW_KEY_N, GLFW_MOD_CONTROL},
    {Action::open, "Open…", "Ctrl+O", GLFW_KEY_O, GLFW_MOD_CONTROL},
    {Action::save, "Save", "Ctrl+S", GLFW_KEY_S, GLFW_MOD_CONTROL},
    {Action::save_as, "Save as…", "Ctrl+Shift+S", GLFW_KEY_S, GLFW_MOD_CONTROL | GLFW_MOD_SHIFT},
    {Action::save_material, "Save the look as a material…"},
    {Action::export_clip, "Export…", "Ctrl+E", GLFW_KEY_E, GLFW_MOD_CONTROL},
    {Action::screenshot, "Save a screenshot", "F12", GLFW_KEY_F12},
    {Action::record, "Record the view", "F9", GLFW_KEY_F9},
    {Action::quit, "Quit", "Ctrl+Q", GLFW_KEY_Q, GLFW_MOD_CONTROL},
    {Action::help, "Mouse and keys", "F1", GLFW_KEY_F1},
});

inline const Shortcut& shortcut_for(Action action) {
    return *std::ranges::find(shortcuts, action, &Shortcut::action);
}

}  // namespace springwater::ui
