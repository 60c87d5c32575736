#include "ui/panels/outliner.h"

#include <fmt/format.h>

#include "editor/labels.h"
#include "scene/table/schema.h"

namespace springwater::ui {
namespace {

bool made_on_timeline(ItemKind kind) {
    return kind == ItemKind::keyframe || kind == ItemKind::gesture;
}

}  // namespace

void Outliner::draw(Area area) {
    begin_area("outliner", area, palette::panel, {em(0.6F), em(0.5F)});
    draw_buttons();
    list_rows();
    ImGui::BeginChild("rows");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.4F), em(0.4F)});
    ImGui::Dummy({0, 0});
    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(rows_.size()));
    while (visible.Step()) {
        for (int row = visible.DisplayStart; row < visible.DisplayEnd; ++row) {
            ImGui::PushID(row);
            draw_row(rows_[row]);
            ImGui::PopID();
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::End();
}

void Outliner::draw_buttons() {
    if (begin_menu(fmt::format("{}  Add", icon::add), palette::field)) {
        for (const Section& list : sections()) {
            if (!list.list || made_on_timeline(list.kind)) continue;
            const KindLabel label = label_of(list.kind);
            if (menu_item(fmt::format("{}   {}", label.icon, label.name)))
                list.kind == ItemKind::layer ? commands_.request(Action::add_picture)
                                             : workspace_.add(list);
            tooltip(list.help);
        }
        ImGui::EndPopup();
    }
    ImGui::SameLine(ImGui::GetWindowWidth() - 2 * ImGui::GetFrameHeight() - em(0.8F));
    ImGui::BeginDisabled(!workspace_.selection().section->list);
    commands_.button(Action::duplicate, icon::copy);
    commands_.button(Action::remove, icon::remove);
    ImGui::EndDisabled();
    ImGui::NewLine();
}

bool Outliner::folds(const Section& list) const {
    return list.size(workspace_.scene()) > (made_on_timeline(list.kind) ? 1 : 4);
}

void Outliner::list_rows() {
    rows_.clear();
    for (const Section& part : sections()) {
        if (part.kind == ItemKind::exported) continue;
        if (folds(part)) rows_.push_back({{&part}, true});
        if (folds(part) && !unfolded_.contains(&part)) continue;
        for (const Item item : part.items(workspace_.scene())) rows_.push_back({item});
    }
}

void Outliner::handle_row(Item item, bool clicked) {
    if (clicked || ImGui::IsItemClicked(ImGuiMouseButton_Right)) workspace_.select(item);
    if (clicked && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
        commands_.request(Action::rename);
    if (clicked && item.kind() == ItemKind::camera) commands_.request(Action::select_tool);
    if (!item.section->list || !ImGui::BeginPopupContextItem("actions")) return;
    for (const Action action : {Action::rename, Action::duplicate, Action::remove})
        commands_.menu_item(action);
    ImGui::EndPopup();
}

void Outliner::draw_row(Row row) {
    const Section& list = *row.item.section;
    const Scene& scene = workspace_.scene();
    const bool open = unfolded_.contains(&list);
    const Item selection = workspace_.selection();
    const bool selected =
        workspace_.page == Page::selection &&
        (row.heading ? !open && selection.section == &list : row.item == selection);
    const float left = ImGui::GetCursorPosX() + em(!row.heading && folds(list) ? 1.1F : 0.3F);

    ImGui::PushStyleColor(ImGuiCol_Header, packed(palette::selected));
    const bool clicked =
        ImGui::Selectable("##row", selected, ImGuiSelectableFlags_AllowDoubleClick);
    ImGui::PopStyleColor();
    if (!row.heading) handle_row(row.item, clicked);
    if (row.heading && clicked && unfolded_.erase(&list) == 0) unfolded_.insert(&list);
    ImGui::SameLine(left);
    const char* const arrow = open ? icon::opened : icon::closed;
    text(row.heading ? arrow : label_of(list.kind).icon,
         selected ? palette::accent : palette::muted);
    ImGui::SameLine(left + em(1.5F));
    text(row.heading ? fmt::format("{} × {}", label_of(list.kind).name, list.size(scene))
                     : title_of(scene, row.item));
}

}  // namespace springwater::ui
