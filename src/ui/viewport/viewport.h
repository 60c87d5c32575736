#pragma once

#include "editor/mouse_tools.h"
#include "editor/resolution.h"
#include "ui/app_state.h"
#include "ui/output/preview.h"
#include "ui/viewport/export_view.h"
#include "ui/viewport/handles.h"

namespace springwater::ui {

/// The picture in the window, and the mouse on it. It shows all of the frame that would be
/// captured, and as much more as its own shape needs.
class Viewport {
public:
    explicit Viewport(AppState& app) : app_(app) {}

    void draw(Area area);
    /// Call it with each frame's time, so that the picture can keep up.
    void note_frame(double seconds);
    /// The share of the full resolution at which the picture now stands.
    double resolution() const {
        return preview_.is_draft() && !app_.exporter.previews() ? resolution_.share() : 1;
    }
    /// How far the picture is behind, for want of shaders.
    Preview::State state() const;

private:
    void use_tools(const Projection& projection);
    void draw_scene(Player& player, Renderer& renderer, Preview& preview,
                    const Projection& projection);
    /// What the tool shows over the picture.
    void draw_tool(const Projection& projection, bool hovered) const;
    void draw_hint(Area area) const;

    AppState& app_;
    Workspace& workspace_ = app_.workspace;
    MouseTools tools_{workspace_};
    Handles handles_{workspace_};
    ExportView export_view_{app_.exporter};
    Preview preview_;
    Preview pinned_preview_;
    Resolution resolution_;
    bool holding_ = false;
    bool on_pinned_side_ = false;
};

/// Shows how the water is built: its nodes, its quads and its triggers, and the ground and the
/// floor as it meets them. It is never captured.
void draw_overlay(const Frame& frame, const Projection& projection);

}  // namespace springwater::ui
