#pragma once

#include <optional>
#include <string>
#include <utility>

#include "ui/actions.h"

namespace springwater::ui {

/// Buttons and menu entries for actions. What is pressed is carried out once the frame is laid out,
/// so that no panel sees the scene change under it.
class Commands {
public:
    /// Its tooltip gives the action's name and keys. The next widget goes beside it.
    void button(Action action, const char* glyph, bool lit = false);
    /// `label` replaces the action's own.
    void menu_item(Action action, bool enabled = true, bool checked = false,
                   const std::string& label = {});
    void request(Action action) { requested_ = action; }
    std::optional<Action> take_request() { return std::exchange(requested_, std::nullopt); }

private:
    std::optional<Action> requested_;
};

}  // namespace springwater::ui
