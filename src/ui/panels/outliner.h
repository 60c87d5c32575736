#pragma once

#include <set>
#include <vector>

#include "editor/workspace.h"
#include "ui/commands.h"
#include "ui/toolkit/widgets.h"

namespace springwater::ui {

/// The scene list: everything in the scene, to select, add, copy and delete.
class Outliner {
public:
    Outliner(Workspace& workspace, Commands& commands)
        : workspace_(workspace), commands_(commands) {}

    void draw(Area area);

private:
    /// A thing, or the heading of a long list of them.
    struct Row {
        Item item;
        bool heading = false;
    };

    void draw_buttons();
    void list_rows();
    void draw_row(Row row);
    void handle_row(Item item, bool clicked);
    bool folds(const Section& list) const;

    Workspace& workspace_;
    Commands& commands_;
    std::set<const Section*> unfolded_;
    std::vector<Row> rows_;
};

}  // namespace springwater::ui
