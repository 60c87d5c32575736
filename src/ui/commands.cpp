#include "ui/commands.h"

#include <fmt/format.h>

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
    if (ui::menu_item(label.empty() ? shortcut.label : label, shortcut.keys, checked, enabled))
        requested_ = action;
}

}  // namespace springwater::ui
