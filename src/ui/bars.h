#pragma once

#include <optional>

#include "ui/actions.h"
#include "ui/preset_gallery.h"
#include "ui/viewport.h"

namespace springwater::ui {

/// What was pressed on the toolbar in this frame.
struct ToolbarRequest {
    std::optional<Action> action;
    std::optional<PresetGallery::Pick> preset;
};

ToolbarRequest draw_toolbar(Area area, Workspace& workspace, const Viewport& viewport,
                            const Captures& captures, PresetGallery& gallery);

/// The time, the frame time, and the numbers of nodes and of live droplets.
void draw_status_line(Area area, Workspace& workspace, const Captures& captures,
                      double frame_seconds);

/// The dialog that lists the mouse's uses and the shortcuts.
void draw_help(bool opening);

}  // namespace springwater::ui
