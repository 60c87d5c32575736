#include "ui/panels/bars.h"

#include <fmt/format.h>

#include "editor/user_files.h"
#include "scene/table/schema.h"
#include "ui/panels/form.h"

namespace springwater::ui {

void Toolbar::file_menu(const Captures& captures) {
    if (!begin_menu("File")) return;
    if (ImGui::IsWindowAppearing()) recent_ = recent_files();
    commands_.menu_item(Action::new_scene);
    commands_.menu_item(Action::open);
    if (ImGui::BeginMenu("Open recent", !recent_.empty())) {
        for (const Path& file : recent_) {
            push_id(to_utf8(file));
            if (menu_item(to_utf8(file.filename()), to_utf8(file.parent_path()))) files_.open(file);
            ImGui::PopID();
        }
        ImGui::EndMenu();
    }
    ImGui::Separator();
    commands_.menu_item(Action::save);
    commands_.menu_item(Action::save_as);
    commands_.menu_item(Action::save_material, workspace_.pool().has_value());
    ImGui::Separator();
    commands_.menu_item(Action::export_clip);
    commands_.menu_item(Action::screenshot);
    commands_.menu_item(Action::record, true, captures.recorded_seconds().has_value());
    if (menu_item("Screenshot and recording settings")) workspace_.page = Page::captures;
    ImGui::Separator();
    commands_.menu_item(Action::quit);
    ImGui::EndPopup();
}

void Toolbar::edit_menu() {
    if (!begin_menu("Edit")) return;
    const History& history = workspace_.document().history();
    const auto step = [&](Action action, const std::string* name) {
        commands_.menu_item(
            action, name != nullptr, false,
            name == nullptr ? "" : fmt::format("{} {}", shortcut_for(action).label, *name));
    };
    step(Action::undo, history.undo_name());
    step(Action::redo, history.redo_name());
    ImGui::Separator();
    for (const Action action : {Action::duplicate, Action::rename, Action::remove})
        commands_.menu_item(action, workspace_.selection().section->list.has_value());
    ImGui::Separator();
    commands_.menu_item(Action::search);
    ImGui::EndPopup();
}

void Toolbar::play_menu() {
    if (!begin_menu("Play")) return;
    Transport& transport = workspace_.transport;
    for (const Action action : {Action::pause, Action::restart, Action::step_back, Action::step})
        commands_.menu_item(action);
    commands_.menu_item(Action::slow_motion, true, transport.speed < 1);
    ImGui::Separator();
    commands_.menu_item(Action::repeat, true, transport.repeats);
    commands_.menu_item(Action::range_start);
    commands_.menu_item(Action::range_end);
    ImGui::Separator();
    commands_.menu_item(Action::take, true, transport.in_take());
    commands_.menu_item(Action::compare, true, transport.pinned() != nullptr);
    commands_.menu_item(Action::adopt_pinned, transport.pinned() != nullptr);
    ImGui::EndPopup();
}

void Toolbar::presets_menu() {
    if (!begin_menu("Presets")) return;
    const std::optional<PresetGallery::Pick> pick = gallery_.draw();
    ImGui::EndPopup();
    if (!pick) return;
    if (const auto* const model = std::get_if<PoolDef>(&*pick)) {
        workspace_.borrow_look(*model);
    } else {
        files_.open(std::get<SceneText>(*pick));
    }
}

void Toolbar::tools() {
    const std::optional<Tool> tool = workspace_.tool;
    commands_.button(Action::select_tool, icon::pointer, !tool);
    commands_.button(Action::splash_tool, icon::drop, tool == Tool::splash);
    commands_.button(Action::drop_tool, icon::cube, tool == Tool::drop);
    commands_.button(Action::grab_tool, icon::hand, tool == Tool::grab);
    commands_.button(Action::delete_tool, icon::eraser, tool == Tool::remove);
    if (tool != Tool::drop) return;
    const Parameter& drop = parameter_of<&MouseDef::drop>();
    const auto chosen = static_cast<std::size_t>(workspace_.scene().mouse.drop);
    if (const auto picked = Form::choice(drop.choices, chosen, em(5)))
        workspace_.set(item_of(ItemKind::mouse), drop, Choice{*picked});
    tooltip(drop.help);
    ImGui::SameLine();
}

void Toolbar::draw(Area area, const Viewport& viewport, const Captures& captures) {
    const auto move_to = [](float x) {
        ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX() + em(0.5F), x));
    };
    begin_area("toolbar", area, palette::bar,
               {em(0.5F), (area.size.y - ImGui::GetFrameHeight()) / 2});
    file_menu(captures);
    edit_menu();
    play_menu();
    if (begin_menu("View")) {
        commands_.menu_item(Action::frame);
        commands_.menu_item(Action::overlay, true, viewport.shows_overlay);
        commands_.menu_item(Action::performance, true, workspace_.page == Page::performance);
        commands_.menu_item(Action::help);
        ImGui::EndPopup();
    }
    presets_menu();

    const bool roomy = area.size.x > em(58);
    move_to(area.size.x / 2 - em(13));
    tools();
    if (roomy) {
        move_to(area.size.x / 2 + em(1.5F));
        commands_.button(Action::compare, icon::compare, workspace_.transport.pinned() != nullptr);
        commands_.button(Action::frame, icon::frame);
        commands_.button(Action::overlay, icon::overlay, viewport.shows_overlay);
    }
    move_to(area.size.x - em(roomy ? 15.6F : 12.2F));
    if (roomy) {
        commands_.button(Action::undo, icon::reset);
        commands_.button(Action::redo, icon::redo);
    }
    commands_.button(Action::screenshot, icon::camera);
    const bool recording = captures.recorded_seconds().has_value();
    commands_.button(Action::record, recording ? icon::stop : icon::film, recording);
    commands_.button(Action::help, icon::help);
    move_to(area.size.x - em(6.4F));
    if (button(fmt::format("{}  Export", icon::exported), {em(5.8F), 0}, palette::selected))
        commands_.request(Action::export_clip);
    tooltip("Make a still, a clip, a sprite sheet or water for a game (Ctrl+E)");
    ImGui::End();
}

void draw_status_line(Area area, Workspace& workspace, const Viewport& viewport,
                      const Captures& captures, double frame_seconds) {
    std::size_t nodes = 0;
    for (const PoolDef& pool : workspace.shown().pools) nodes += pool.node_count();
    begin_area("status", area, palette::bar, {em(0.9F), (area.size.y - em(1)) / 2});
    float column = em(0.9F);
    const auto figure = [&](const std::string& words, float width) {
        text(words, palette::muted);
        ImGui::SameLine(column += em(width));
    };
    figure(fmt::format("{:.1f} ms a frame", 1000 * frame_seconds), 8.5F);
    figure(grouped(nodes) + " nodes", 7.5F);
    figure(grouped(viewport.live_droplets()) + " droplets", 9);
    if (const std::optional<double> seconds = captures.recorded_seconds()) {
        text(fmt::format("{} Recording {:.1f} s (F9 to stop)", icon::record, *seconds),
             palette::danger);
    } else if (workspace.transport.seeking()) {
        text(fmt::format("Catching up to {:.2f} s…", workspace.transport.time()), palette::warning);
    } else if (viewport.resolution() < 1) {
        text(fmt::format("Preview at {:.0f}% to keep up. Captures are full quality.",
                         100 * viewport.resolution()),
             palette::warning);
    } else if (workspace.transport.paused) {
        text("Paused", palette::muted);
    }
    ImGui::End();
}

}  // namespace springwater::ui
