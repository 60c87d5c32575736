#include "ui/commands.h"

#include <fmt/format.h>

#include "ui/dialogs/dialogs.h"
#include "ui/toolkit/widgets.h"

namespace springwater::ui {

void Commands::button(Action action, const char* glyph, bool lit) {
    const Shortcut& shortcut = shortcut_for(action);
    ImGui::PushID(static_cast<int>(action));
    if (icon_button(glyph, fmt::format("{} ({})", shortcut.label, shortcut.keys), lit))
        requested_ = action;
    ImGui::PopID();
    ImGui::SameLine(0, em(0.2F));
}

void Commands::menu_item(Action action, bool enabled, bool checked, const std::string& label) {
    const Shortcut& shortcut = shortcut_for(action);
    if (ImGui::MenuItem(label.empty() ? shortcut.label : plain_label(label).c_str(), shortcut.keys,
                        checked, enabled))
        requested_ = action;
}

void draw_help(bool opening) {
    if (opening) ImGui::OpenPopup("help");
    if (!begin_dialog("help", "Mouse and keys", em(42))) return;
    const auto line = [](std::string_view keys, std::string_view effect) {
        text(keys, palette::accent);
        ImGui::SameLine(em(8.5F));
        text(effect);
    };
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.4F), em(0.2F)});
    ImGui::BeginGroup();
    line("Click or drag", "Use the tool");
    line("Wheel", "Zoom");
    line("Right drag", "Pan; so does a middle drag");
    for (const Shortcut& shortcut : shortcuts) {
        if (shortcut.action == Action::overlay) {
            ImGui::EndGroup();
            ImGui::SameLine(em(21.5F));
            ImGui::BeginGroup();
            line("Shift and drag", "Move in a straight line");
        }
        if (shortcut.key != 0) line(shortcut.keys, shortcut.label);
    }
    ImGui::EndGroup();
    ImGui::PopStyleVar();
    ImGui::Spacing();
    if (cancel_button("Close")) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace springwater::ui
