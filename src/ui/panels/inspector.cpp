#include <fmt/format.h>

#include "editor/labels.h"
#include "gl/driver.h"
#include "io/text.h"
#include "scene/ground.h"
#include "scene/table/schema.h"
#include "ui/panels/panels.h"

namespace springwater::ui {
namespace {

using Focus = InspectorState::Focus;

constexpr std::string_view flow_group = "Flow";

void draw_page_title(AppState& app, std::string_view title) {
    ImGui::AlignTextToFramePadding();
    heading(title);
    ImGui::SameLine(ImGui::GetWindowWidth() - ImGui::GetFrameHeight() - em(0.6F));
    if (icon_button(icon::close, "Close")) {
        app.workspace.page = Page::selection;
        app.exporter.close();
    }
}

/// The Export page stays open above whichever of these is chosen.
void draw_export_tabs(AppState& app) {
    const ImVec2 size((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2, 0);
    const auto tab = [&](const char* label, Page page, std::string_view tip) {
        if (button(label, size, app.workspace.page == page ? palette::selected : palette::field))
            app.workspace.page = page;
        tooltip(tip);
    };
    tab("Export settings", Page::exporting, "What is written, and how.");
    ImGui::SameLine();
    tab("Tune the scene", Page::selection, "The parameters of what is selected in the scene list.");
}

void draw_search_box(AppState& app, InspectorState& state) {
    if (std::exchange(state.searched_from, app.workspace.selection()) !=
            app.workspace.selection() ||
        state.focus == Focus::name)
        state.search.clear();
    if (state.focus == Focus::search) {
        focus_next_control();
        state.focus = Focus::none;
    }
    text_input("search", state.search,
               state.search.empty() ? -1 : -ImGui::GetFrameHeight() - em(0.4F),
               ImGuiInputTextFlags_AutoSelectAll,
               fmt::format("{}  Find a parameter", icon::search).c_str());
    if (state.search.empty()) return;
    ImGui::SameLine();
    if (icon_button(icon::close, "Clear the search")) state.search.clear();
}

void draw_matches(AppState& app, std::string_view search) {
    const Scene& scene = app.workspace.scene();
    const Item selection = app.workspace.selection();
    // The selected thing comes first, and then one of each other kind.
    std::vector<Item> items{selection};
    for (const Section& part : sections()) {
        if (&part != selection.section && part.size(scene) > 0)
            items.push_back(part.kind == ItemKind::pool ? *app.workspace.pool() : Item{&part});
    }
    bool any = false;
    for (const Item item : items) {
        std::string_view group;
        for (const Parameter& parameter : item.section->parameters) {
            if (!matches(*item.section, parameter, search) || !item.exists(scene) ||
                !item.uses(scene, parameter))
                continue;
            if (std::exchange(group, parameter.group) != parameter.group) {
                subheading(title_of(scene, item));
                ImGui::SameLine();
                text(group, palette::muted);
            }
            ImGui::PushID(&parameter);
            draw_parameter(app, item, parameter);
            ImGui::PopID();
            any = true;
        }
    }
    if (!any) text("No parameter of this scene matches.", palette::muted);
}

void draw_title(AppState& app, InspectorState& state, Item item) {
    const KindLabel kind = label_of(item.kind());
    ImGui::AlignTextToFramePadding();
    text(kind.icon, palette::accent);
    ImGui::SameLine();
    heading(kind.name);
    tooltip(item.section->help);
    const bool renaming = std::exchange(state.focus, Focus::none) == Focus::name;
    if (!item.section->list) return;
    ImGui::SameLine(em(9.4F));
    if (renaming) focus_next_control();
    if (const auto name = app.form.text_box("name", item.name(app.workspace.scene()),
                                            Form::control_width(), "name"))
        app.workspace.set(item, item.section->at(Role::name), *name);
}

void draw_camera_button(AppState& app) {
    if (!app.workspace.view || !button("Use the view as the camera")) return;
    const Camera view = *std::exchange(app.workspace.view, std::nullopt);
    app.workspace.set(item_of(ItemKind::camera),
                      std::array{Change{&parameter_of<&CameraDef::center>(), view.center},
                                 Change{&parameter_of<&CameraDef::width>(), view.width}});
}

/// A container and its liquid are two things, and each leads to the other.
void draw_partner_button(AppState& app, Item item) {
    const Scene& scene = app.workspace.scene();
    if (item.kind() == ItemKind::body) {
        const PoolDef* const held = pool_in(scene, scene.bodies[item.index]);
        if (held != nullptr && button("Select its liquid"))
            app.workspace.select(item_of(ItemKind::pool, held - scene.pools.data()));
    } else if (item.kind() == ItemKind::pool) {
        const BodyDef* const holder = container_of(scene, scene.pools[item.index]);
        if (holder != nullptr && button("Select its container"))
            app.workspace.select(item_of(ItemKind::body, holder - scene.bodies.data()));
    }
}

void draw_flow(AppState& app, Item pool) {
    draw_group(app, pool, flow_group);
    if (!app.workspace.scene().pools[pool.index].flows()) return;
    const Pool& running = app.workspace.transport.player().simulation().pools()[pool.index];
    text(fmt::format("It now holds {:.2f} square units.", running.volume()), palette::muted);
}

void draw_selection(AppState& app, InspectorState& state) {
    const Item item = app.workspace.selection();
    ImGui::PushID(static_cast<int>(item.index));
    draw_title(app, state, item);
    ImGui::PopID();
    draw_partner_button(app, item);
    // The first heading's rows always show. A pool has so many that the others start closed, but
    // for Flow while it is in use.
    const bool pool = item.kind() == ItemKind::pool;
    if (pool) {
        draw_group(app, item, main_pool_group);
        if (fold(flow_group, app.workspace.scene().pools[item.index].flows())) draw_flow(app, item);
        draw_feel(app, item, state.plot);
    }
    std::string_view group;
    for (const Parameter& parameter : item.section->parameters) {
        if (parameter.is<&Scene::format>() || parameter.group == group) continue;
        const bool first = std::exchange(group, parameter.group).empty();
        if (pool && (group == main_pool_group || group == flow_group)) continue;
        const Scene& scene = app.workspace.scene();
        const auto shows = [&](const Parameter& row) {
            return row.group == group && item.exists(scene) && item.uses(scene, row);
        };
        if (std::ranges::none_of(item.section->parameters, shows)) continue;
        if (pool ? fold(group) : first || fold(group, true)) draw_group(app, item, group);
    }
    if (item.kind() == ItemKind::camera) draw_camera_button(app);
}

void draw_capture_settings(AppState& app) {
    CaptureSettings& settings = app.captures.settings;
    wrapped_text(
        "F12 and F9 catch the view as you play. For a finished clip of the scene, use Export.",
        palette::muted);
    if (const auto size = app.form.size_row(
            "size", "The size of screenshots and recordings, whatever the window's.",
            settings.size))
        settings.size = *size;
    if (const auto fps =
            app.form.setting({"frame rate", "Frames in each second of a recording."},
                             {.value = settings.fps, .slider = {1, 120}}, CaptureSettings().fps))
        settings.fps = *fps;
    Form::begin_row({"folder", "Where screenshots and recordings are saved."});
    if (const auto folder = app.form.text_box("text", to_utf8(settings.folder)))
        settings.folder = full_path(path_from_utf8(*folder));
    Form::end_row();
}

/// Where a frame's time goes, pass by pass.
void draw_performance(std::span<const PassTime> passes, double frame_seconds) {
    const auto row = [&](std::string_view name, double seconds, Color color) {
        push_id(name);
        text(name);
        ImGui::SameLine(em(7.5F));
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float room = ImGui::GetContentRegionAvail().x - em(5);
        const auto share = static_cast<float>(std::min(1.0, seconds / frame_seconds));
        fill(corner + em(0, 0.25F), corner + ImVec2(1 + room * share, em(0.8F)), packed(color));
        const std::string figure = fmt::format("{:.2f} ms", 1000 * seconds);
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + room + em(4.6F) -
                             ImGui::CalcTextSize(figure.c_str()).x);
        text(figure, palette::muted);
        ImGui::PopID();
    };
    row("whole frame", frame_seconds, palette::muted);
    ImGui::Separator();
    for (const PassTime& pass : passes) {
        const auto latest = static_cast<float>(pass.seconds);
        float& seconds = *ImGui::GetStateStorage()->GetFloatRef(
            ImGui::GetID(std::string(pass.name).c_str()), latest);
        seconds += 0.15F * (latest - seconds);
        row(pass.name, seconds, palette::accent);
    }
    ImGui::Separator();
    wrapped_text(fmt::format("Drawn by {}. Measuring slows a frame a little, so it runs only while "
                             "this page is open.",
                             gl::renderer_name()),
                 palette::muted);
}

}  // namespace

void draw_inspector(AppState& app, InspectorState& state, Area area) {
    begin_area("inspector", area, palette::panel, em(0.6F, 0.5F));
    if (state.focus != Focus::none) app.workspace.page = Page::selection;
    if (app.exporter.is_open()) {
        draw_page_title(app, "Export");
        draw_export_controls(app);
        draw_export_tabs(app);
    }
    const Page page = app.workspace.page;
    if (page == Page::selection) draw_search_box(app, state);
    if (page == Page::captures) draw_page_title(app, "Screenshots and recordings");
    if (page == Page::performance) draw_page_title(app, "Performance");

    // The rows reach the panel's edges, so that keyframe marks can stand in the margin.
    ImGui::SetCursorPosX(0);
    ImGui::PushID(page == Page::selection && state.search.empty()
                      ? app.workspace.selection().section
                      : nullptr);
    ImGui::BeginChild(static_cast<ImGuiID>(page) + ImGui::GetID("rows"), {area.size.x, 0}, false,
                      ImGuiWindowFlags_AlwaysVerticalScrollbar);
    ImGui::Indent(em(0.6F));
    switch (page) {
        case Page::selection:
            trimmed(state.search).empty() ? draw_selection(app, state)
                                          : draw_matches(app, state.search);
            break;
        case Page::exporting:
            draw_export_settings(app);
            draw_camera_button(app);
            break;
        case Page::captures: draw_capture_settings(app); break;
        case Page::performance:
            draw_performance(app.renderer.pass_times(), app.frame_seconds);
            break;
    }
    ImGui::EndChild();
    ImGui::PopID();
    ImGui::End();
}

}  // namespace springwater::ui
