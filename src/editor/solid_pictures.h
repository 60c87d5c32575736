#pragma once

#include "editor/workspace.h"

// Pictures that hold liquid. Each is added as one edit, at the size of the backdrop's pixels if
// there is a backdrop, and otherwise at one that suits the view.
namespace springwater::ui {

/// Fixes an automatic camera where it is, so that it stays on the art when the pools are edited.
void hold_camera(Scene& scene);

/// A fixed body that blocks water. The pools that are there come to lie in it, and one that it
/// buries starts dry, until it is filled.
void add_ground(Workspace& workspace, const Picture& picture, Camera view);

/// A fixed body, and a pool that part fills its hollow.
void add_container(Workspace& workspace, const Picture& picture, Camera view);

}  // namespace springwater::ui
