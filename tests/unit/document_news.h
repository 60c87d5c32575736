#pragma once

#include "editor/workspace.h"

namespace springwater::test {

/// Reads changed pictures, and says whether the scene's file has changed. A change counts once it
/// has been seen twice.
inline bool scene_changed(ui::Workspace& workspace) {
    workspace.look_at_disk();
    return workspace.look_at_disk();
}

/// Empty if there is none.
inline std::string complaint_of(ui::Workspace& workspace) {
    for (const ui::Notices::Notice& notice : workspace.notices.show()) {
        if (notice.complaint) return notice.message;
    }
    return {};
}

}  // namespace springwater::test
