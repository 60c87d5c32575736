#include "ui/viewport.h"

#include <algorithm>
#include <cmath>

#include "scene/schema.h"

namespace springwater::ui {
namespace {

void draw_hint(Area area, const char* hint) {
    const ImVec2 size = ImGui::CalcTextSize(hint);
    const ImVec2 at(std::round(area.corner.x + (area.size.x - size.x) / 2),
                    std::round(area.far_corner().y - em(2.4F)));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled({at.x - em(0.9F), at.y - em(0.45F)},
                       {at.x + size.x + em(0.9F), at.y + size.y + em(0.45F)},
                       packed(palette::bar, 0.7F), em(1));
    list.AddText(at, packed(palette::text), hint);
}

}  // namespace

Projection Viewport::projection(Area area) const {
    Camera camera = captures_.camera();
    camera.width *= std::max(1.0, area.size.x / area.size.y / captures_.aspect());
    return {camera, area};
}

void Viewport::draw(Area area) {
    if (area.size.x < 1 || area.size.y < 1) return;
    begin_area("viewport", area, {0, 0, 0, 0}, {0, 0},
               ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    // As a button, it keeps a drag that began on it, even over the panel.
    ImGui::InvisibleButton("picture", area.size,
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle |
                               ImGuiButtonFlags_MouseButtonRight);
    navigate(projection(area));
    const Projection shown = projection(area);
    use_tools(shown);
    draw_scene(shown);
    if (shows_overlay) overlay_.draw(workspace_.player, shown);
    draw_frame(shown);
    if (tools_.hint() != nullptr && !workspace_.notices.any()) draw_hint(area, tools_.hint());
    ImGui::End();
}

void Viewport::navigate(const Projection& projection) {
    const ImGuiIO& io = ImGui::GetIO();
    Camera camera = captures_.camera();
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated() &&
        (io.MouseDown[ImGuiMouseButton_Middle] || io.MouseDown[ImGuiMouseButton_Right])) {
        camera.center -= Vec2(io.MouseDelta.x, -io.MouseDelta.y) / projection.scale();
    }
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        // The point under the cursor stays put.
        const Vec2 anchor = projection.to_world(io.MousePos);
        const double width =
            section("camera").at("width").range.clamp(camera.width * std::pow(0.87, io.MouseWheel));
        camera = {anchor + (camera.center - anchor) * (width / camera.width), width};
    }
    const Range world = section("camera").at("center").range;
    camera.center = {world.clamp(camera.center.x), world.clamp(camera.center.y)};
    if (camera != captures_.camera()) workspace_.view = camera;
}

void Viewport::use_tools(const Projection& projection) {
    const bool held = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (held && ImGui::IsMousePosValid()) {
        const Vec2 point = projection.to_world(ImGui::GetMousePos());
        if (holding_) {
            tools_.drag(point);
        } else {
            tools_.press(point);
        }
    }
    if (holding_ && !held) tools_.release();
    holding_ = held;
}

void Viewport::draw_scene(const Projection& projection) {
    const ImVec2 sharpness = ImGui::GetIO().DisplayFramebufferScale;
    const Area area = projection.area;
    const Size size{static_cast<int>(std::ceil(area.size.x * sharpness.x)),
                    static_cast<int>(std::ceil(area.size.y * sharpness.y))};
    workspace_.notices.attempt([&] {
        if (!canvas_ || canvas_->size() != size) canvas_.emplace(size);
        workspace_.player.draw(*canvas_, projection.camera);
        draw_texture(canvas_->picture().texture(), area);
    });
}

void Viewport::draw_frame(const Projection& projection) const {
    const Camera camera = captures_.camera();
    const Vec2 half = Vec2(1, -1 / captures_.aspect()) * (camera.width / 2);
    const ImVec2 from = projection.to_screen(camera.center - half);
    const ImVec2 to = projection.to_screen(camera.center + half);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (captures_.recorded_seconds()) {
        list.AddRect({from.x + 1, from.y + 1}, {to.x - 1, to.y - 1}, packed(palette::danger), 0, 0,
                     2);
        return;
    }
    // Corner marks, which stay out of the way.
    const float arm = em(0.8F);
    for (const auto& [x, inward_x] : {std::pair(from.x + 1, arm), std::pair(to.x - 2, -arm)}) {
        for (const auto& [y, inward_y] : {std::pair(from.y + 1, arm), std::pair(to.y - 2, -arm)}) {
            list.AddLine({x, y}, {x + inward_x, y}, packed(palette::text, 0.55F));
            list.AddLine({x, y}, {x, y + inward_y}, packed(palette::text, 0.55F));
        }
    }
}

}  // namespace springwater::ui
