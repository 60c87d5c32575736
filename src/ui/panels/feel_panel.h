#pragma once

#include "editor/workspace.h"
#include "sim/water/feel.h"
#include "ui/panels/form.h"

namespace springwater::ui {

/// A pool's constants in an artist's terms: the three figures, a plot of one splash, and what the
/// stability guard has done.
class FeelPanel {
public:
    FeelPanel(Workspace& workspace, Form& form) : workspace_(workspace), form_(form) {}

    void draw_guard(Item pool);
    void draw(Item pool);

private:
    void draw_figures(Item pool, const SpringSettings& springs);
    void draw_plot(const SpringSettings& springs);

    Workspace& workspace_;
    Form& form_;
    std::optional<std::pair<SpringSettings, double>> plotted_;  ///< With the tick rate.
    Response response_;
};

}  // namespace springwater::ui
