#pragma once

#include "editor/files.h"
#include "ui/commands.h"
#include "ui/panels/preset_gallery.h"
#include "ui/viewport/viewport.h"

namespace springwater::ui {

/// The bar along the top: the menus, the tools and the captures.
class Toolbar {
public:
    Toolbar(Workspace& workspace, Commands& commands, Files& files)
        : workspace_(workspace), commands_(commands), files_(files) {}

    void draw(Area area, const Viewport& viewport, const Captures& captures);
    /// Whether it needs another frame, even if nothing happens.
    bool wants_frame() { return gallery_.take_unfinished(); }

private:
    void file_menu(const Captures& captures);
    void edit_menu();
    void play_menu();
    void presets_menu();
    void tools();

    Workspace& workspace_;
    Commands& commands_;
    Files& files_;
    PresetGallery gallery_;
    std::vector<Path> recent_;
};

/// The frame time, the numbers of nodes and of live droplets, and what the window is doing.
void draw_status_line(Area area, Workspace& workspace, const Viewport& viewport,
                      const Captures& captures, double frame_seconds);

}  // namespace springwater::ui
