#pragma once

#include "editor/workspace.h"
#include "ui/dialogs/file_browser.h"
#include "ui/panels/form.h"

namespace springwater::ui {

/// Makes a row of the panel from a row of the parameter table, and applies what is done to it.
class ParameterRows {
public:
    ParameterRows(Workspace& workspace, Form& form, FileBrowser& browser)
        : workspace_(workspace), form_(form), browser_(browser) {}

    /// The item's parameters that are under one heading.
    void draw_group(Item item, std::string_view group, bool large = false);

    void draw(Item item, const Parameter& parameter, bool large = false);

private:
    void control(Item item, const Parameter& parameter, const Parameter& form, const Value& value,
                 bool large);
    /// `form` gives the slider its range: the parameter itself, or the one that a keyframe moves.
    void number(Item item, const Parameter& parameter, const Parameter& form, const Value& value,
                bool large);
    void point(Item item, const Parameter& parameter, const Value& value);
    void color(Item item, const Parameter& parameter, const Value& value);
    void picture(Item item, const Parameter& parameter, const Picture& value);
    /// A box that shows `shown`, and takes anything that --set would.
    void typed(Item item, const Parameter& parameter, std::string shown);

    Workspace& workspace_;
    Form& form_;
    FileBrowser& browser_;
};

/// "look.line_width" is "line width".
std::string label_for(const Parameter& parameter);

}  // namespace springwater::ui
