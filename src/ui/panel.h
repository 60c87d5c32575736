#pragma once

#include <optional>

#include "ui/captures.h"
#include "ui/parameter_row.h"

namespace springwater::ui {

/// The side panel: the four main sliders, the feel, and then every other parameter.
class Panel {
public:
    Panel(Workspace& workspace, Captures& captures, FileBrowser& browser)
        : workspace_(workspace),
          captures_(captures),

          rows_(workspace, form_, browser) {}

    void draw(Area area);

private:
    /// A row for choosing, adding and deleting the things in a list.
    std::optional<Item> pick(const Section& list);
    void draw_pool(Item pool);
    void draw_guard(Item pool);
    void draw_feel(Item pool);
    void draw_section(const Section& section);
    void draw_camera_button();
    void draw_capture_settings();

    Workspace& workspace_;
    Captures& captures_;
    Form form_{workspace_.notices};
    ParameterRows rows_;
};

}  // namespace springwater::ui
