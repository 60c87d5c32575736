#pragma once

#include <optional>

#include "ui/captures.h"
#include "ui/mouse_tools.h"
#include "ui/overlay.h"

namespace springwater::ui {

/// The picture in the window, and the mouse on it. It shows all of the frame that would be
/// captured, and as much more as its own shape needs.
class Viewport {
public:
    Viewport(Workspace& workspace, const Captures& captures, MouseTools& tools)
        : workspace_(workspace), captures_(captures), tools_(tools) {}

    void draw(Area area);

    bool shows_overlay = false;

private:
    Projection projection(Area area) const;
    void navigate(const Projection& projection);
    void use_tools(const Projection& projection);
    void draw_scene(const Projection& projection);
    void draw_frame(const Projection& projection) const;

    Workspace& workspace_;
    const Captures& captures_;
    MouseTools& tools_;
    std::optional<Canvas> canvas_;
    Overlay overlay_;
    bool holding_ = false;
};

}  // namespace springwater::ui
