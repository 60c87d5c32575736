#include "ui/panels/inspector.h"

#include <fmt/format.h>

#include "editor/labels.h"
#include "io/text.h"
#include "scene/table/schema.h"
#include "ui/toolkit/widgets.h"

namespace springwater::ui {
namespace {

/// The section's headings, in the table's order.
std::vector<std::string_view> groups_of(const Section& section) {
    std::vector<std::string_view> groups;
    for (const Parameter& parameter : section.parameters) {
        if (!parameter.is<&Scene::format>() && (groups.empty() || groups.back() != parameter.group))
            groups.push_back(parameter.group);
    }
    return groups;
}

}  // namespace

void Inspector::draw(Area area, double frame_seconds, std::span<const PassTime> pass_times) {
    begin_area("inspector", area, palette::panel, {em(0.6F), em(0.5F)});
    if (focus_ != Focus::none) workspace_.page = Page::selection;
    const Page page = workspace_.page;
    if (page == Page::selection) draw_search_box();
    if (page == Page::exporting) draw_page_title("Export");
    if (page == Page::captures) draw_page_title("Screenshots and recordings");
    if (page == Page::performance) draw_page_title("Performance");
    if (page == Page::exporting) export_page_.draw_controls();

    // The rows reach the panel's edges, so that keyframe marks can stand in the margin.
    ImGui::SetCursorPosX(0);
    ImGui::PushID(page == Page::selection && search_.empty() ? workspace_.selection().section
                                                             : nullptr);
    ImGui::BeginChild(static_cast<ImGuiID>(page) + ImGui::GetID("rows"), {area.size.x, 0}, false,
                      ImGuiWindowFlags_AlwaysVerticalScrollbar);
    ImGui::Indent(em(0.6F));
    switch (page) {
        case Page::selection: trimmed(search_).empty() ? draw_selection() : draw_matches(); break;
        case Page::exporting:
            export_page_.draw_settings();
            draw_camera_button();
            break;
        case Page::captures: draw_capture_settings(); break;
        case Page::performance: performance_.draw(pass_times, frame_seconds); break;
    }
    ImGui::EndChild();
    ImGui::PopID();
    ImGui::End();
}

void Inspector::draw_page_title(std::string_view title) {
    ImGui::AlignTextToFramePadding();
    heading(title);
    ImGui::SameLine(ImGui::GetWindowWidth() - ImGui::GetFrameHeight() - em(0.6F));
    if (icon_button(icon::close, "Close")) workspace_.page = Page::selection;
}

void Inspector::draw_search_box() {
    if (std::exchange(searched_from_, workspace_.selection()) != workspace_.selection() ||
        focus_ == Focus::name)
        search_.clear();
    if (focus_ == Focus::search) {
        focus_next_control();
        focus_ = Focus::none;
    }
    text_input("search", search_, search_.empty() ? -1 : -ImGui::GetFrameHeight() - em(0.4F),
               ImGuiInputTextFlags_AutoSelectAll,
               fmt::format("{}  Find a parameter", icon::search).c_str());
    if (search_.empty()) return;
    ImGui::SameLine();
    if (icon_button(icon::close, "Clear the search")) search_.clear();
}

void Inspector::draw_matches() {
    const Item selection = workspace_.selection();
    // The selected thing comes first, and then one of each other kind.
    std::vector<Item> items{selection};
    for (const Section& part : sections()) {
        if (&part != selection.section && part.size(workspace_.scene()) > 0)
            items.push_back(part.kind == ItemKind::pool ? *workspace_.pool() : Item{&part});
    }
    bool any = false;
    for (const Item item : items) {
        std::string_view group;
        for (const Parameter& parameter : item.section->parameters) {
            if (!matches(*item.section, parameter, search_) || !item.exists(workspace_.scene()) ||
                !item.uses(workspace_.scene(), parameter))
                continue;
            if (std::exchange(group, parameter.group) != parameter.group) {
                subheading(title_of(workspace_.scene(), item));
                ImGui::SameLine();
                text(group, palette::muted);
            }
            ImGui::PushID(&parameter);
            rows_.draw(item, parameter);
            ImGui::PopID();
            any = true;
        }
    }
    if (!any) text("No parameter of this scene matches.", palette::muted);
}

void Inspector::draw_title(Item item) {
    const KindLabel kind = label_of(item.kind());
    ImGui::AlignTextToFramePadding();
    text(kind.icon, palette::accent);
    ImGui::SameLine();
    heading(kind.name);
    tooltip(item.section->help);
    const bool renaming = std::exchange(focus_, Focus::none) == Focus::name;
    if (!item.section->list) return;
    ImGui::SameLine(em(9.4F));
    if (renaming) focus_next_control();
    if (const auto name =
            form_.text_box("name", item.name(workspace_.scene()), Form::control_width(), "name"))
        workspace_.set(item, item.section->at(Role::name), *name);
}

void Inspector::draw_selection() {
    const Item item = workspace_.selection();
    ImGui::PushID(static_cast<int>(item.index));
    draw_title(item);
    ImGui::PopID();
    const std::vector<std::string_view> groups = groups_of(*item.section);
    if (item.kind() == ItemKind::pool) {
        rows_.draw_group(item, main_pool_group);
        feel_.draw_guard(item);
        if (fold("Feel", true)) feel_.draw(item);
        for (const std::string_view group : groups) {
            if (group != main_pool_group && fold(group)) rows_.draw_group(item, group);
        }
        return;
    }
    for (const std::string_view group : groups) {
        if (group == groups.front() || fold(group, true)) rows_.draw_group(item, group);
    }
    if (item.kind() == ItemKind::camera) draw_camera_button();
}

void Inspector::draw_camera_button() {
    if (!workspace_.view || !button("Use the view as the camera")) return;
    const Camera view = *std::exchange(workspace_.view, std::nullopt);
    workspace_.set(item_of(ItemKind::camera),
                   std::array{Change{&parameter_of<&CameraDef::center>(), view.center},
                              Change{&parameter_of<&CameraDef::width>(), view.width}});
}

void Inspector::draw_capture_settings() {
    CaptureSettings& settings = captures_.settings;
    wrapped_text(
        "F12 and F9 catch the view as you play. For a finished clip of the scene, use Export.",
        palette::muted);
    if (const auto size =
            form_.size_row("size", "The size of screenshots and recordings, whatever the window's.",
                           settings.size))
        settings.size = *size;
    if (const auto fps =
            form_.setting({"frame rate", "Frames in each second of a recording."},
                          {.value = settings.fps, .slider = {1, 120}}, CaptureSettings().fps))
        settings.fps = *fps;
    Form::begin_row({"folder", "Where screenshots and recordings are saved."});
    if (const auto folder = form_.text_box("text", to_utf8(settings.folder)))
        settings.folder = full_path(path_from_utf8(*folder));
    Form::end_row();
}

}  // namespace springwater::ui
