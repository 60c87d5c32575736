#include <fmt/format.h>

#include "editor/labels.h"
#include "scene/table/schema.h"
#include "ui/panels/panels.h"

namespace springwater::ui {
namespace {

/// A thing, or the heading of a long list of them.
struct Row {
    Item item;
    bool heading = false;
};

bool made_on_timeline(ItemKind kind) {
    return kind == ItemKind::keyframe || kind == ItemKind::gesture;
}

bool folds(const Section& list, const Scene& scene) {
    return list.size(scene) > (made_on_timeline(list.kind) ? 1 : 4);
}

/// ImGui keeps it, as it does for a tree.
bool& unfolded(const Section& list) {
    return *ImGui::GetStateStorage()->GetBoolRef(static_cast<ImGuiID>(list.kind));
}

std::vector<Row> rows_of(const Scene& scene) {
    std::vector<Row> rows;
    for (const Section& part : sections()) {
        if (part.kind == ItemKind::exported) continue;
        if (folds(part, scene)) rows.push_back({{&part}, true});
        if (folds(part, scene) && !unfolded(part)) continue;
        for (const Item item : part.items(scene)) rows.push_back({item});
    }
    return rows;
}

void draw_list_buttons(AppState& app) {
    if (begin_menu(fmt::format("{}  Add", icon::add), palette::field)) {
        for (const Section& list : sections()) {
            if (!list.list || made_on_timeline(list.kind)) continue;
            const KindLabel label = label_of(list.kind);
            const bool chosen = menu_item(fmt::format("{}   {}", label.icon, label.name));
            if (chosen && list.kind == ItemKind::layer) app.requested = Action::add_picture;
            if (chosen && list.kind != ItemKind::layer) app.workspace.add(list);
            tooltip(list.help);
        }
        ImGui::EndPopup();
    }
    ImGui::SameLine(ImGui::GetWindowWidth() - 2 * ImGui::GetFrameHeight() - em(0.8F));
    ImGui::BeginDisabled(!app.workspace.selection().section->list);
    action_button(app, Action::duplicate, icon::copy);
    action_button(app, Action::remove, icon::remove);
    ImGui::EndDisabled();
    ImGui::NewLine();
}

void handle_row(AppState& app, Item item, bool clicked) {
    if (clicked || ImGui::IsItemClicked(ImGuiMouseButton_Right)) app.workspace.select(item);
    if (clicked && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
        app.requested = Action::rename;
    if (clicked && item.kind() == ItemKind::camera) app.requested = Action::select_tool;
    if (!item.section->list || !ImGui::BeginPopupContextItem("actions")) return;
    for (const Action action : {Action::rename, Action::duplicate, Action::remove})
        action_item(app, action);
    ImGui::EndPopup();
}

void draw_list_row(AppState& app, Row row) {
    const Section& list = *row.item.section;
    const Scene& scene = app.workspace.scene();
    const bool open = unfolded(list);
    const Item selection = app.workspace.selection();
    const bool selected =
        app.workspace.page == Page::selection &&
        (row.heading ? !open && selection.section == &list : row.item == selection);
    const float left =
        ImGui::GetCursorPosX() + em(!row.heading && folds(list, scene) ? 1.1F : 0.3F);

    ImGui::PushStyleColor(ImGuiCol_Header, packed(palette::selected));
    const bool clicked =
        ImGui::Selectable("##row", selected, ImGuiSelectableFlags_AllowDoubleClick);
    ImGui::PopStyleColor();
    if (!row.heading) handle_row(app, row.item, clicked);
    if (row.heading && clicked) unfolded(list) = !open;
    ImGui::SameLine(left);
    const char* const arrow = open ? icon::opened : icon::closed;
    text(row.heading ? arrow : label_of(list.kind).icon,
         selected ? palette::accent : palette::muted);
    ImGui::SameLine(left + em(1.5F));
    text(row.heading ? fmt::format("{} × {}", label_of(list.kind).name, list.size(scene))
                     : title_of(scene, row.item));
}

}  // namespace

void draw_outliner(AppState& app, Area area) {
    begin_area("outliner", area, palette::panel, em(0.6F, 0.5F));
    draw_list_buttons(app);
    ImGui::BeginChild("rows");
    const std::vector<Row> rows = rows_of(app.workspace.scene());
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, em(0.4F, 0.4F));
    ImGui::Dummy({0, 0});
    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(rows.size()));
    while (visible.Step()) {
        for (int row = visible.DisplayStart; row < visible.DisplayEnd; ++row) {
            ImGui::PushID(row);
            draw_list_row(app, rows[row]);
            ImGui::PopID();
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::End();
}

}  // namespace springwater::ui
