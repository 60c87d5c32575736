#pragma once

#include "editor/mouse_tools.h"
#include "editor/resolution.h"
#include "ui/output/captures.h"
#include "ui/output/exporter.h"
#include "ui/output/preview.h"
#include "ui/output/renderers.h"
#include "ui/viewport/handles.h"
#include "ui/viewport/overlay.h"

namespace springwater::ui {

/// The picture in the window, and the mouse on it. It shows all of the frame that would be
/// captured or exported, and as much more as its own shape needs.
class Viewport {
public:
    Viewport(Workspace& workspace, Renderers& renderers, const Captures& captures,
             Exporter& exporter)
        : workspace_(workspace), renderers_(renderers), captures_(captures), exporter_(exporter) {}

    void draw(Area area);
    /// Call it with each frame's time, so that the picture can keep up.
    void note_frame(double seconds);
    /// The share of the full resolution at which the picture now stands.
    double resolution() const { return preview_.is_draft() ? resolution_.share() : 1; }

    /// As the GPU counted them a few frames ago.
    std::size_t live_droplets() const { return renderers_.own.droplets().recent_count().live; }

    bool shows_overlay = false;

private:
    /// What a capture would hold: the export's while its page is open.
    struct Framing {
        Camera camera;
        double aspect = 1;
    };

    Framing framing();
    Projection projection(Area area);
    void navigate(const Projection& projection);
    void use_tools(const Projection& projection);
    void draw_scene(Player& player, Renderer& renderer, Preview& preview,
                    const Projection& projection);
    static void draw_job(const RenderJob& job, Area area);
    void draw_framing(const Projection& projection);
    void draw_hint(Area area) const;

    Workspace& workspace_;
    Renderers& renderers_;
    const Captures& captures_;
    Exporter& exporter_;
    MouseTools tools_{workspace_};
    Handles handles_{workspace_};
    Preview preview_;
    Preview pinned_preview_;
    Resolution resolution_;
    bool holding_ = false;
    bool on_pinned_side_ = false;
};

}  // namespace springwater::ui
