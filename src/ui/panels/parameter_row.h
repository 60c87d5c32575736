#pragma once

#include "editor/file_browser.h"
#include "editor/workspace.h"
#include "ui/panels/form.h"

namespace springwater::ui {

/// The heading of a pool's four constants, which come first and have long sliders.
inline constexpr std::string_view main_pool_group = "Water";

/// Makes a row of the panel from a row of the parameter table, and applies what is done to it.
class ParameterRows {
public:
    ParameterRows(Workspace& workspace, Form& form, FileBrowser& browser)
        : workspace_(workspace), form_(form), browser_(browser) {}

    /// The item's parameters that are under one heading.
    void draw_group(Item item, std::string_view group, const Parameter* except = nullptr);
    /// Draws nothing for a parameter that has no effect as things stand.
    void draw(Item item, const Parameter& parameter);

private:
    Workspace& workspace_;
    Form& form_;
    FileBrowser& browser_;
};

}  // namespace springwater::ui
