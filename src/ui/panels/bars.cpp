#include <fmt/format.h>

#include "io/text.h"
#include "scene/table/schema.h"
#include "ui/panels/panels.h"

namespace springwater::ui {
namespace {

void file_menu(AppState& app, std::vector<Path>& recent) {
    if (!begin_menu("File")) return;
    if (ImGui::IsWindowAppearing()) recent = recent_files();
    action_item(app, Action::new_scene);
    action_item(app, Action::open);
    if (ImGui::BeginMenu("Open recent", !recent.empty())) {
        for (const Path& file : recent) {
            push_id(to_utf8(file));
            if (menu_item(to_utf8(file.filename()), to_utf8(file.parent_path())))
                app.files.open(file);
            ImGui::PopID();
        }
        ImGui::EndMenu();
    }
    ImGui::Separator();
    action_item(app, Action::save);
    action_item(app, Action::save_as);
    action_item(app, Action::save_material, app.workspace.pool().has_value());
    ImGui::Separator();
    action_item(app, Action::export_clip);
    action_item(app, Action::screenshot);
    action_item(app, Action::record, true, app.captures.recorded_seconds().has_value());
    if (menu_item("Screenshot and recording settings")) app.workspace.page = Page::captures;
    ImGui::Separator();
    action_item(app, Action::quit);
    ImGui::EndPopup();
}

void edit_menu(AppState& app) {
    if (!begin_menu("Edit")) return;
    const auto step = [&](Action action, const std::string* name) {
        const Shortcut& shortcut = shortcut_for(action);
        const std::string label = shortcut.label + (name == nullptr ? "" : " " + *name);
        if (menu_item(label, shortcut.keys, false, name != nullptr)) app.requested = action;
    };
    step(Action::undo, app.workspace.history.undo_name());
    step(Action::redo, app.workspace.history.redo_name());
    ImGui::Separator();
    for (const Action action : {Action::duplicate, Action::rename, Action::remove})
        action_item(app, action, app.workspace.selection().section->list.has_value());
    ImGui::Separator();
    action_item(app, Action::search);
    ImGui::EndPopup();
}

void play_menu(AppState& app) {
    if (!begin_menu("Play")) return;
    Transport& transport = app.workspace.transport;
    for (const Action action : {Action::pause, Action::restart, Action::step_back, Action::step})
        action_item(app, action);
    action_item(app, Action::slow_motion, true, transport.speed < 1);
    ImGui::Separator();
    action_item(app, Action::repeat, true, transport.repeats);
    action_item(app, Action::range_start);
    action_item(app, Action::range_end);
    ImGui::Separator();
    action_item(app, Action::take, true, transport.in_take());
    action_item(app, Action::compare, true, transport.pinned() != nullptr);
    action_item(app, Action::adopt_pinned, transport.pinned() != nullptr);
    ImGui::EndPopup();
}

void tool_buttons(AppState& app) {
    const std::optional<Tool> tool = app.workspace.tool;
    action_button(app, Action::select_tool, icon::pointer, !tool);
    action_button(app, Action::splash_tool, icon::drop, tool == Tool::splash);
    action_button(app, Action::drop_tool, icon::cube, tool == Tool::drop);
    action_button(app, Action::grab_tool, icon::hand, tool == Tool::grab);
    action_button(app, Action::delete_tool, icon::eraser, tool == Tool::remove);
    action_button(app, Action::fill_tool, icon::flask, tool == Tool::fill);
    if (tool != Tool::drop) return;
    const Parameter& drop = parameter_of<&MouseDef::drop>();
    const auto chosen = static_cast<std::size_t>(app.workspace.scene().mouse.drop);
    if (const auto picked = Form::choice(drop.choices, chosen, em(5)))
        app.workspace.set(item_of(ItemKind::mouse), drop, Choice{*picked});
    tooltip(drop.help);
    ImGui::SameLine();
}

}  // namespace

void draw_toolbar(AppState& app, ToolbarState& state, Area area) {
    const auto move_to = [](float x) {
        ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX() + em(0.5F), x));
    };
    begin_area("toolbar", area, palette::bar,
               {em(0.5F), (area.size.y - ImGui::GetFrameHeight()) / 2});
    file_menu(app, state.recent);
    edit_menu(app);
    play_menu(app);
    if (begin_menu("View")) {
        action_item(app, Action::frame);
        action_item(app, Action::overlay, true, app.shows_overlay);
        action_item(app, Action::performance, true, app.workspace.page == Page::performance);
        action_item(app, Action::help);
        ImGui::EndPopup();
    }
    if (begin_menu("Presets")) {
        draw_gallery(app, state.gallery);
        ImGui::EndPopup();
    }

    const bool roomy = area.size.x > em(58);
    move_to(area.size.x / 2 - em(13));
    tool_buttons(app);
    if (roomy) {
        move_to(area.size.x / 2 + em(1.5F));
        action_button(app, Action::compare, icon::compare,
                      app.workspace.transport.pinned() != nullptr);
        action_button(app, Action::frame, icon::frame);
        action_button(app, Action::overlay, icon::overlay, app.shows_overlay);
    }
    move_to(area.size.x - em(roomy ? 15.6F : 12.2F));
    if (roomy) {
        action_button(app, Action::undo, icon::reset);
        action_button(app, Action::redo, icon::redo);
    }
    action_button(app, Action::screenshot, icon::camera);
    const bool recording = app.captures.recorded_seconds().has_value();
    action_button(app, Action::record, recording ? icon::stop : icon::film, recording);
    action_button(app, Action::help, icon::help);
    move_to(area.size.x - em(6.4F));
    if (button(fmt::format("{}  Export", icon::exported), {em(5.8F), 0}, palette::selected))
        app.requested = Action::export_clip;
    tooltip("Make a still, a clip, a sprite sheet or water for a game (Ctrl+E)");
    ImGui::End();
}

void draw_status_line(AppState& app, double resolution, bool compiling, Area area) {
    const Workspace& workspace = app.workspace;
    std::size_t nodes = 0;
    for (const PoolDef& pool : workspace.shown().pools) nodes += pool.node_count();
    begin_area("status", area, palette::bar, {em(0.9F), (area.size.y - em(1)) / 2});
    float column = em(0.9F);
    const auto figure = [&](const std::string& words, float width) {
        text(words, palette::muted);
        ImGui::SameLine(column += em(width));
    };
    figure(fmt::format("{:.1f} ms a frame", 1000 * app.frame_seconds), 8.5F);
    figure(grouped(nodes) + " nodes", 7.5F);
    figure(grouped(app.renderer.droplets().recent_count().live) + " droplets", 9);
    if (const std::optional<double> seconds = app.captures.recorded_seconds()) {
        text(fmt::format("{} Recording {:.1f} s (F9 to stop)", icon::record, *seconds),
             palette::danger);
    } else if (workspace.transport.seeking()) {
        text(fmt::format("Catching up to {:.2f} s…", workspace.transport.time()), palette::warning);
    } else if (compiling) {
        text("Compiling shaders…", palette::warning);
    } else if (resolution < 1) {
        text(fmt::format("Preview at {:.0f}% to keep up. Captures are full quality.",
                         100 * resolution),
             palette::warning);
    } else if (workspace.transport.paused) {
        text("Paused", palette::muted);
    }
    ImGui::End();
}

void draw_play_controls(AppState& app) {
    Transport& transport = app.workspace.transport;
    action_button(app, Action::restart, icon::restart);
    action_button(app, Action::step_back, icon::back);
    action_button(app, Action::pause, transport.paused ? icon::play : icon::pause,
                  transport.paused);
    action_button(app, Action::step, icon::step);
    action_button(app, Action::repeat, icon::repeat, transport.repeats);

    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + em(0.5F));
    const bool taking = transport.in_take();
    const bool roomy = ImGui::GetWindowWidth() > em(36);
    const char* const long_label = taking ? "Stop the take###take" : "Record a take###take";
    const char* const short_label = taking ? "Stop###take" : "Take###take";
    if (button(roomy ? long_label : short_label, {em(roomy ? 7.8F : 4.2F), 0},
               taking ? palette::recording : palette::field))
        app.requested = Action::take;
    tooltip("Keeps your splashes, stirs, throws and slider moves as events in the scene (T)");
    const ImVec2 dot = ImGui::GetItemRectMin() + ImVec2(em(0.55F), ImGui::GetFrameHeight() / 2);
    draw_list().AddCircleFilled(dot, em(0.2F), packed(palette::danger));

    const auto spelled = [](double speed) { return fmt::format("{:g}×", speed); };
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(4.6F));
    if (ImGui::BeginCombo("##speed", spelled(transport.speed).c_str())) {
        for (const double speed : {0.05, 0.1, 0.25, 0.5, 1.0, 2.0}) {
            if (list_entry(spelled(speed), speed == transport.speed)) transport.speed = speed;
        }
        ImGui::EndCombo();
    }
    tooltip("Playing speed. The motion itself does not change.", "S for slow motion");

    if (ImGui::GetWindowWidth() <= em(31.5F)) return;
    ImGui::SameLine(ImGui::GetWindowWidth() - em(12));
    const auto time = app.form.text_box("time", fmt::format("{:.2f}", transport.time()), em(4.2F));
    tooltip("The playhead, in seconds. Type a time to go there.");
    if (const std::optional<double> typed = time ? parse_number(*time) : std::nullopt;
        typed && Range{0, limits::duration}.contains(*typed))
        transport.seek(*typed);
    ImGui::SameLine();
    text("of", palette::muted);
    ImGui::SameLine();
    if (const auto duration =
            app.form.text_box("duration", short_text(app.workspace.scene().duration), em(4.2F)))
        app.workspace.set_text(item_of(ItemKind::world), parameter_of<&Scene::duration>(),
                               *duration);
    tooltip("The scene's duration: the length of the timeline, of an export and of a loop.");
    ImGui::SameLine();
    text("s", palette::muted);
}

void action_button(AppState& app, Action action, const char* glyph, bool lit) {
    const Shortcut& shortcut = shortcut_for(action);
    ImGui::PushID(static_cast<int>(action));
    if (icon_button(glyph, fmt::format("{} ({})", shortcut.label, shortcut.keys), lit))
        app.requested = action;
    ImGui::PopID();
    ImGui::SameLine(0, em(0.2F));
}

void action_item(AppState& app, Action action, bool enabled, bool checked) {
    const Shortcut& shortcut = shortcut_for(action);
    if (menu_item(shortcut.label, shortcut.keys, checked, enabled)) app.requested = action;
}

}  // namespace springwater::ui
