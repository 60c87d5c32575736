#pragma once

#include "scene/scene.h"
#include "ui/toolkit/widgets.h"

namespace springwater::ui {

/// Maps between the world and the part of the window that a camera is shown in.
struct Projection {
    Camera camera;
    Area area;

    /// ImGui's units for each of the world's.
    double scale() const { return area.size.x / camera.width; }
    /// How near the cursor must be to a handle, in the world's units.
    double reach() const { return em(0.55F) / scale(); }
    /// What a drag rounds to: the power of ten that is next under a pixel.
    double grain() const { return std::pow(10, std::floor(std::log10(1 / scale()))); }

    ImVec2 to_screen(Vec2 point) const {
        const Vec2 offset = (point - camera.center) * scale();
        return area.corner + area.size / 2 +
               ImVec2(static_cast<float>(offset.x), static_cast<float>(-offset.y));
    }

    Vec2 to_world(ImVec2 point) const {
        const ImVec2 offset = point - area.corner - area.size / 2;
        return camera.center + Vec2(offset.x, -offset.y) / scale();
    }
};

}  // namespace springwater::ui
