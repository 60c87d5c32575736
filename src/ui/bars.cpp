#include "ui/bars.h"

#include <fmt/core.h>

#include "scene/schema.h"
#include "ui/dialogs.h"
#include "ui/form.h"

namespace springwater::ui {
namespace {

constexpr ImGuiWindowFlags fixed =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

/// 1234567 as 1,234,567.
std::string grouped(std::size_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
    return digits;
}

bool begin_menu(const char* title) {
    ImGui::PushStyleColor(ImGuiCol_Button, 0);
    if (ImGui::Button(title)) ImGui::OpenPopup(title);
    ImGui::PopStyleColor();
    ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + em(0.2F)});
    ImGui::SameLine();
    return ImGui::BeginPopup(title);
}

void draw_menus(ToolbarRequest& request, PresetGallery& gallery) {
    if (begin_menu("File")) {
        for (const Action action : {Action::open, Action::save, Action::save_as, Action::quit}) {
            const Shortcut& shortcut = shortcut_for(action);
            if (ImGui::MenuItem(shortcut.label, shortcut.keys)) request.action = action;
        }
        ImGui::EndPopup();
    }
    if (begin_menu("Presets")) {
        request.preset = gallery.draw();
        ImGui::EndPopup();
    }
}

void draw_toy_choice(Workspace& workspace) {
    const Item mouse{&section("mouse")};
    const Parameter& drop = mouse.section->at("drop");
    const std::size_t chosen = std::get<Choice>(mouse.get(workspace.scene(), drop)).index;
    if (const auto picked = Form::choice(drop.choices, chosen, em(5)))
        workspace.set(mouse, drop, Choice{*picked});
    tooltip(drop.help);
    ImGui::SameLine();
}

void draw_speed(Workspace& workspace) {
    const auto spelled = [](double speed) { return fmt::format("{:g}×", speed); };
    ImGui::SetNextItemWidth(em(4.8F));
    if (ImGui::BeginCombo("##speed", spelled(workspace.speed).c_str())) {
        for (const double speed : {0.05, 0.1, 0.25, 0.5, 1.0, 2.0}) {
            if (list_entry(spelled(speed), speed == workspace.speed)) workspace.speed = speed;
        }
        ImGui::EndCombo();
    }
    tooltip("Playing speed. The motion itself does not change.", "S for slow motion");
    ImGui::SameLine();
}

}  // namespace

ToolbarRequest draw_toolbar(Area area, Workspace& workspace, const Viewport& viewport,
                            const Captures& captures, PresetGallery& gallery) {
    ToolbarRequest request;
    const auto button = [&](Action action, const char* glyph, bool lit = false) {
        const Shortcut& shortcut = shortcut_for(action);
        if (icon_button(glyph, fmt::format("{} ({})", shortcut.label, shortcut.keys), lit)) {
            request.action = action;
        }
        ImGui::SameLine();
    };
    const auto gap = [] { ImGui::SetCursorPosX(ImGui::GetCursorPosX() + em(1)); };

    begin_area("toolbar", area, palette::bar,
               {em(0.5F), (area.size.y - ImGui::GetFrameHeight()) / 2}, fixed);
    draw_menus(request, gallery);
    ImGui::SetCursorPosX(
        std::max(ImGui::GetCursorPosX(), std::min(em(22.5F), area.size.x - em(38))));
    button(Action::splash_tool, icon::drop, workspace.tool == Tool::splash);
    button(Action::drop_tool, icon::cube, workspace.tool == Tool::drop);
    button(Action::grab_tool, icon::hand, workspace.tool == Tool::grab);
    button(Action::delete_tool, icon::eraser, workspace.tool == Tool::remove);
    if (workspace.tool == Tool::drop) draw_toy_choice(workspace);
    gap();
    button(Action::restart, icon::restart);
    button(Action::pause, workspace.paused ? icon::play : icon::pause, workspace.paused);
    button(Action::step, icon::step);
    draw_speed(workspace);
    gap();
    button(Action::frame, icon::frame);
    button(Action::overlay, icon::overlay, viewport.shows_overlay);

    const float each = ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x;
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), area.size.x - 3 * each - em(1.2F)));
    button(Action::screenshot, icon::camera);
    const bool recording = captures.recorded_seconds().has_value();
    ImGui::PushStyleColor(ImGuiCol_Text, packed(palette::danger));
    button(Action::record, recording ? icon::stop : icon::record, recording);
    ImGui::PopStyleColor();
    gap();
    button(Action::help, icon::help);
    ImGui::End();
    return request;
}

void draw_status_line(Area area, Workspace& workspace, const Captures& captures,
                      double frame_seconds) {
    std::size_t nodes = 0;
    for (const Pool& pool : workspace.player.world().pools()) nodes += pool.node_count();
    const std::size_t droplets = workspace.player.droplets().recent_census().live;

    begin_area("status", area, palette::bar, {em(0.9F), (area.size.y - em(1)) / 2}, fixed);
    float column = em(0.9F);
    const auto figure = [&](const std::string& words, float width, Color color = palette::muted) {
        text(words, color);
        ImGui::SameLine(column += em(width));
    };
    figure(fmt::format("{:.2f} s", workspace.player.time()), 5);
    figure(fmt::format("{:.1f} ms a frame", 1000 * frame_seconds), 9);
    figure(grouped(nodes) + " nodes", 8);
    figure(grouped(droplets) + " droplets", 10);
    if (const std::optional<double> seconds = captures.recorded_seconds()) {
        text(fmt::format("{} Recording {:.1f} s (F9 to stop)", icon::record, *seconds),
             palette::danger);
    } else if (workspace.paused) {
        text("Paused", palette::warning);
    }
    ImGui::End();
}

void draw_help(bool opening) {
    if (opening) ImGui::OpenPopup("help");
    if (!begin_dialog("help", "Mouse and keys", em(27))) return;
    const auto line = [](std::string_view keys, std::string_view effect) {
        text(keys, palette::accent);
        ImGui::SameLine(em(11));
        text(effect);
    };
    line("Click or drag", "Use the tool");
    line("Wheel", "Zoom");
    line("Middle or right drag", "Pan");
    ImGui::Separator();
    for (const Shortcut& shortcut : shortcuts) line(shortcut.keys, shortcut.label);
    ImGui::Spacing();
    if (cancel_button("Close")) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace springwater::ui
