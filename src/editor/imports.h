#pragma once

#include "editor/workspace.h"

namespace springwater::ui {

/// Asks what a picture is for, and adds it to the scene as that, named after its file.
void import_picture(Workspace& workspace, const Picture& picture, Camera view);

}  // namespace springwater::ui
