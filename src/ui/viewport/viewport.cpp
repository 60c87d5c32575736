#include "ui/viewport/viewport.h"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include "scene/table/schema.h"

namespace springwater::ui {
namespace {

/// Words on a dark pill. `anchor` says which point of the pill is at `at`, from 0 to 1 each way.
void draw_caption(ImVec2 at, ImVec2 anchor, const char* words, float room) {
    const ImVec2 size = ImGui::CalcTextSize(words, nullptr, false, room);
    const ImVec2 corner(std::round(at.x - anchor.x * size.x), std::round(at.y - anchor.y * size.y));
    fill({corner.x - em(0.8F), corner.y - em(0.35F)},
         {corner.x + size.x + em(0.8F), corner.y + size.y + em(0.35F)}, packed(palette::bar, 0.75F),
         em(0.85F));
    draw_list().AddText(nullptr, 0, corner, packed(palette::text), words, nullptr, room);
}

/// What shows through a picture: checks if its file will have alpha, and otherwise black.
void draw_ground(Area area, bool transparent) {
    const float side = std::round(em(1.2F));
    const ImVec2 end = area.far_corner();
    fill(area.corner, end, packed(rgb(transparent ? 0x30343b : 0)));
    if (!transparent) return;
    for (int row = 0; static_cast<float>(row) * side < area.size.y; ++row) {
        for (int column = row % 2; static_cast<float>(column) * side < area.size.x; column += 2) {
            const ImVec2 at(area.corner.x + static_cast<float>(column) * side,
                            area.corner.y + static_cast<float>(row) * side);
            fill(at, {std::min(at.x + side, end.x), std::min(at.y + side, end.y)},
                 packed(rgb(0x3d424b)));
        }
    }
}

/// Two pictures side by side, each not much taller than its frame.
std::pair<Area, Area> halves_of(Area area, double aspect) {
    const float width = std::floor(area.size.x / 2) - 1;
    const ImVec2 size(width,
                      std::min(area.size.y, std::round(1.3F * width / static_cast<float>(aspect))));
    const float top = std::round(area.corner.y + (area.size.y - size.y) / 2);
    return {{{area.corner.x, top}, size}, {{area.far_corner().x - width, top}, size}};
}

}  // namespace

Viewport::Framing Viewport::framing() {
    if (workspace_.page != Page::exporting) return {captures_.camera(), captures_.aspect()};
    const ExportDef& settings = workspace_.scene().exported;
    const double aspect = Size{settings.width, settings.height}.aspect();
    const RenderPlan* const plan = exporter_.plan();
    if (const std::optional<Camera> fitted = exporter_.fitted()) return {*fitted, aspect};
    return {plan != nullptr ? plan->camera_for(workspace_.shown())
                            : camera_of(workspace_.shown(), aspect),
            aspect};
}

Projection Viewport::projection(Area area) {
    auto [camera, aspect] = framing();
    camera.width *= std::max(1.0, area.size.x / area.size.y / aspect) *
                    (workspace_.page == Page::exporting ? 1.12 : 1);
    return {camera, area};
}

void Viewport::note_frame(double seconds) {
    if (preview_.moved() && exporter_.job() == nullptr && !captures_.recorded_seconds())
        resolution_.note(seconds);
}

void Viewport::draw(Area area) {
    if (area.size.x < 4 || area.size.y < 4) return;
    begin_area("viewport", area, {0, 0, 0, 0}, {0, 0});
    if (const RenderJob* const job = exporter_.job()) {
        draw_job(*job, area);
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
        pinned != nullptr ? halves_of(area, framing().aspect) : std::pair(area, area);
    if (!ImGui::IsItemActive() || ImGui::IsItemActivated())
        on_pinned_side_ =
            pinned != nullptr && ImGui::IsMouseHoveringRect(first.corner, first.far_corner());
    if (workspace_.page != Page::exporting) navigate(projection(on_pinned_side_ ? first : own));
    use_tools(projection(on_pinned_side_ ? first : own));

    if (pinned != nullptr)
        draw_scene(*pinned, renderers_.pinned, pinned_preview_, projection(first));
    const Projection shown = projection(own);
    draw_scene(workspace_.transport.player(), renderers_.own, preview_, shown);
    draw_list().PushClipRect(own.corner, own.far_corner(), true);
    if (shows_overlay) draw_overlay(workspace_.transport.player().frame(), shown);
    if (pinned == nullptr || workspace_.page == Page::exporting) draw_framing(shown);
    if (!workspace_.tool && workspace_.page != Page::exporting)
        handles_.draw(shown, hovered && !on_pinned_side_);
    draw_list().PopClipRect();
    if (pinned != nullptr) {
        for (const auto& [side, name] :
             {std::pair(first, "A, pinned"), std::pair(own, "B, as you tune it")})
            draw_caption({side.corner.x + em(1.4F), side.corner.y + em(1)}, {0, 0}, name,
                         side.size.x);
    }
    draw_hint(area);
    ImGui::End();
}

void Viewport::draw_hint(Area area) const {
    const char* hint = tools_.hint();
    if (workspace_.page == Page::exporting)
        hint = exporter_.busy() ? "Fitting the camera to the effect…" : nullptr;
    if (hint != nullptr && !workspace_.notices.any())
        draw_caption({area.corner.x + area.size.x / 2, area.far_corner().y - em(1)}, {0.5F, 1},
                     hint, area.size.x - em(3));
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
        const double width = parameter_of<&CameraDef::width>().range.clamp(
            camera.width * std::pow(0.87, io.MouseWheel));
        camera = {anchor + (camera.center - anchor) * (width / camera.width), width};
    }
    const Range world = parameter_of<&CameraDef::center>().range;
    camera.center = {world.clamp(camera.center.x), world.clamp(camera.center.y)};
    if (camera != captures_.camera()) workspace_.view = camera;
}

void Viewport::use_tools(const Projection& projection) {
    const bool held = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (held && ImGui::IsMousePosValid()) {
        const Vec2 point = projection.to_world(ImGui::GetMousePos());
        if (workspace_.tool) {
            holding_ ? tools_.drag(point) : tools_.press(point);
        } else if (holding_) {
            // The camera may follow what is dragged, and the view must not.
            const Camera before = captures_.camera();
            handles_.drag(point, projection);
            if (captures_.camera() != before) workspace_.view = before;
        } else if (workspace_.page != Page::exporting) {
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
    const ImVec2 sharpness = ImGui::GetIO().DisplayFramebufferScale;
    const Area area = projection.area;
    Preview::Request view{projection.camera,
                          {static_cast<int>(std::ceil(area.size.x * sharpness.x)),
                           static_cast<int>(std::ceil(area.size.y * sharpness.y))},
                          player.time(),
                          workspace_.transport.revision()};
    if (const RenderPlan* const plan =
            workspace_.page == Page::exporting ? exporter_.plan() : nullptr) {
        view.options = plan->options();
        view.options.supersample = 1;
    }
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
    if (view.options.transparent || view.options.part != Part::all)
        draw_ground(area, view.options.transparent);
    if (preview.picture() != nullptr) draw_texture(*preview.picture(), area);
}

void Viewport::draw_job(const RenderJob& job, Area area) {
    const auto aspect = static_cast<float>(job.plan().size().aspect());
    const float width = std::round(std::min(area.size.x, area.size.y * aspect) / 1.12F);
    const ImVec2 size(width, std::round(width / aspect));
    const Area frame{{std::round(area.corner.x + (area.size.x - size.x) / 2),
                      std::round(area.corner.y + (area.size.y - size.y) / 2)},
                     size};
    draw_ground(frame, job.plan().settings().transparent);
    if (job.latest() != nullptr) draw_texture(job.latest()->picture(), frame);
}

void Viewport::draw_framing(const Projection& projection) {
    const auto [camera, aspect] = framing();
    const Vec2 half = Vec2(1, -1 / aspect) * (camera.width / 2);
    const ImVec2 from = projection.to_screen(camera.center - half);
    const ImVec2 to = projection.to_screen(camera.center + half);
    name_control("camera frame", from, to);
    if (workspace_.page == Page::exporting) {
        const ImVec2 start = projection.area.corner;
        const ImVec2 end = projection.area.far_corner();
        const ImU32 shade = packed(palette::bar, 0.8F);
        fill(start, {end.x, from.y}, shade);
        fill({start.x, to.y}, end, shade);
        fill({start.x, from.y}, {from.x, to.y}, shade);
        fill({to.x, from.y}, {end.x, to.y}, shade);
        draw_list().AddRect(from, to, packed(palette::accent));
        return;
    }
    if (captures_.recorded_seconds() || workspace_.transport.in_take()) {
        draw_list().AddRect({from.x + 1, from.y + 1}, {to.x - 1, to.y - 1}, packed(palette::danger),
                            0.0F, ImDrawFlags_None, 2.0F);
        return;
    }
    if (!workspace_.tool) return;
    // Corner marks, which stay out of the way.
    const float arm = em(0.8F);
    for (const auto& [x, inward_x] : {std::pair(from.x + 1, arm), std::pair(to.x - 2, -arm)}) {
        for (const auto& [y, inward_y] : {std::pair(from.y + 1, arm), std::pair(to.y - 2, -arm)}) {
            draw_list().AddLine({x, y}, {x + inward_x, y}, packed(palette::text, 0.55F));
            draw_list().AddLine({x, y}, {x, y + inward_y}, packed(palette::text, 0.55F));
        }
    }
}

}  // namespace springwater::ui
