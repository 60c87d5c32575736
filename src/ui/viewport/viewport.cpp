#include "ui/viewport/viewport.h"

#include <GLFW/glfw3.h>

#include "scene/table/schema.h"
#include "ui/viewport/marks.h"

namespace springwater::ui {
namespace {

/// Two pictures side by side, each not much taller than its frame.
std::pair<Area, Area> halves_of(Area area, double aspect) {
    const float width = std::floor(area.size.x / 2) - 1;
    const ImVec2 size(width,
                      std::min(area.size.y, std::round(1.3F * width / static_cast<float>(aspect))));
    const float top = std::round(area.corner.y + (area.size.y - size.y) / 2);
    return {{{area.corner.x, top}, size}, {{area.far_corner().x - width, top}, size}};
}

Projection projection_of(AppState& app, Area area) {
    Camera camera = app.captures.camera();
    camera.width *= std::max(1.0, area.size.x / area.size.y / app.captures.aspect());
    if (app.workspace.shown().style.mode == StyleMode::pixel) {
        // The view widens a little, until all art pixels are the same size on the screen.
        const double block = app.captures.pixel_grid().side * area.size.x *
                             ImGui::GetIO().DisplayFramebufferScale.x / camera.width;
        if (block > 2) camera.width *= block / std::floor(block + 1e-9);
    }
    return {camera, area};
}

void navigate(AppState& app, const Projection& projection) {
    const ImGuiIO& io = ImGui::GetIO();
    Camera camera = app.captures.camera();
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated() &&
        (io.MouseDown[ImGuiMouseButton_Middle] || io.MouseDown[ImGuiMouseButton_Right]))
        camera.center -= Vec2(io.MouseDelta.x, -io.MouseDelta.y) / projection.scale();
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        // The point under the cursor stays put.
        const Vec2 anchor = projection.to_world(io.MousePos);
        const double width = parameter_of<&CameraDef::width>().range.clamp(
            camera.width * std::pow(0.87, io.MouseWheel));
        camera = {anchor + (camera.center - anchor) * (width / camera.width), width};
    }
    const Range world = parameter_of<&CameraDef::center>().range;
    camera.center = {world.clamp(camera.center.x), world.clamp(camera.center.y)};
    if (camera != app.captures.camera()) app.workspace.view = camera;
}

void draw_framing(AppState& app, const Projection& projection) {
    const Camera camera = app.captures.camera();
    const Vec2 half = Vec2(1, -1 / app.captures.aspect()) * (camera.width / 2);
    const ImVec2 from = projection.to_screen(camera.center - half);
    const ImVec2 to = projection.to_screen(camera.center + half);
    name_control("camera frame", from, to);
    if (app.captures.recorded_seconds() || app.workspace.transport.in_take()) {
        draw_list().AddRect(from + ImVec2(1, 1), to - ImVec2(1, 1), packed(palette::danger), 0.0F,
                            ImDrawFlags_None, 2.0F);
        return;
    }
    if (!app.workspace.tool) return;
    // Corner marks, which stay out of the way.
    const float arm = em(0.8F);
    for (const auto& [x, inward_x] : {std::pair(from.x + 1, arm), std::pair(to.x - 2, -arm)}) {
        for (const auto& [y, inward_y] : {std::pair(from.y + 1, arm), std::pair(to.y - 2, -arm)}) {
            draw_list().AddLine({x, y}, {x + inward_x, y}, packed(palette::text, 0.55F));
            draw_list().AddLine({x, y}, {x, y + inward_y}, packed(palette::text, 0.55F));
        }
    }
}

}  // namespace

void Viewport::note_frame(double seconds) {
    if (preview_.moved() && !app_.exporter.is_open() && !app_.captures.recorded_seconds())
        resolution_.note(seconds);
}

Preview::State Viewport::state() const {
    if (app_.exporter.previews() || app_.exporter.job() != nullptr) return Preview::State::current;
    return workspace_.transport.pinned() != nullptr
               ? std::max(preview_.state(), pinned_preview_.state())
               : preview_.state();
}

void Viewport::draw(Area area) {
    if (area.size.x < 4 || area.size.y < 4) return;
    begin_area("viewport", area, {0, 0, 0, 0}, {0, 0});
    if (app_.exporter.previews() || app_.exporter.job() != nullptr) {
        export_view_.draw(area);
        ImGui::End();
        return;
    }
    // As a button, it keeps a drag that began on it, even over the panel.
    invisible_button("picture", area.size,
                     ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle |
                         ImGuiButtonFlags_MouseButtonRight);
    const bool hovered = ImGui::IsItemHovered();
    Player* const pinned = workspace_.transport.pinned();
    const auto [first, own] =
        pinned != nullptr ? halves_of(area, app_.captures.aspect()) : std::pair(area, area);
    if (!ImGui::IsItemActive() || ImGui::IsItemActivated())
        on_pinned_side_ =
            pinned != nullptr && ImGui::IsMouseHoveringRect(first.corner, first.far_corner());
    navigate(app_, projection_of(app_, on_pinned_side_ ? first : own));
    use_tools(projection_of(app_, on_pinned_side_ ? first : own));

    if (pinned != nullptr)
        draw_scene(*pinned, app_.pinned_renderer, pinned_preview_, projection_of(app_, first));
    const Projection shown = projection_of(app_, own);
    draw_scene(workspace_.transport.player(), app_.renderer, preview_, shown);
    draw_list().PushClipRect(own.corner, own.far_corner(), true);
    if (app_.shows_overlay) draw_overlay(workspace_.transport.player().frame(), shown);
    if (pinned == nullptr) draw_framing(app_, shown);
    draw_tool(shown, hovered && !on_pinned_side_);
    draw_list().PopClipRect();
    if (pinned != nullptr) {
        for (const auto& [side, name] :
             {std::pair(first, "A, pinned"), std::pair(own, "B, as you tune it")})
            draw_caption(side.corner + em(1.4F, 1), {0, 0}, name, side.size.x);
    }
    draw_hint(area);
    ImGui::End();
}

void Viewport::draw_tool(const Projection& projection, bool hovered) const {
    draw_drains(workspace_.shown(), projection);
    if (!workspace_.tool) handles_.draw(projection, hovered);
    if (workspace_.tool == Tool::fill && hovered && !ImGui::IsAnyMouseDown())
        draw_fill_plan(plan_fill(workspace_, projection.to_world(ImGui::GetMousePos())),
                       projection);
}

void Viewport::draw_hint(Area area) const {
    const char* const hint = tools_.hint();
    if (hint != nullptr && !workspace_.notices.any())
        draw_caption({area.corner.x + area.size.x / 2, area.far_corner().y - em(1)}, {0.5F, 1},
                     hint, area.size.x - em(3));
}

void Viewport::use_tools(const Projection& projection) {
    const bool held = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (held && ImGui::IsMousePosValid()) {
        const Vec2 point = projection.to_world(ImGui::GetMousePos());
        if (workspace_.tool) {
            holding_ ? tools_.drag(point) : tools_.press(point);
        } else if (holding_) {
            // The camera may follow what is dragged, and the view must not.
            const Camera before = app_.captures.camera();
            handles_.drag(point, projection);
            if (app_.captures.camera() != before) workspace_.view = before;
        } else {
            handles_.press(point, projection);
        }
    }
    if (holding_ && !held) {
        tools_.release();
        handles_.release();
    }
    holding_ = held;
}

void Viewport::draw_scene(Player& player, Renderer& renderer, Preview& preview,
                          const Projection& projection) {
    const Area area = projection.area;
    const ImVec2 pixels = area.size * ImGui::GetIO().DisplayFramebufferScale;
    const Size size{static_cast<int>(std::ceil(pixels.x)), static_cast<int>(std::ceil(pixels.y))};
    Preview::Request view{projection.camera, size, player.time(), workspace_.transport.revision()};
    view.options.grid = pixel_grid_of(player.shown(), app_.captures.aspect());
    workspace_.transport.see_down_to(
        player, view.camera.center.y - view.camera.width / view.size.aspect() / 2);
    // Passes that do not run cannot be timed.
    const bool timed = workspace_.page == Page::performance;
    // On its way to a far time the player shows nothing of use, so the last picture stays.
    if (!workspace_.transport.seeking())
        workspace_.notices.attempt([&] {
            preview.update(renderer, player.frame(), view, resolution_.share(), glfwGetTime(),
                           timed);
        });
    if (preview.picture() == nullptr) return;
    draw_texture(*preview.picture(), area);
    name_control(preview.state() == Preview::State::current ? "whole scene" : "scene so far",
                 area.corner, area.far_corner());
}

}  // namespace springwater::ui
