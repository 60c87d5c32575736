#pragma once

#include "editor/notices.h"
#include "ui/toolkit/widgets.h"

namespace springwater::ui {

/// Stacks the notices up from the bottom left of an area.
void draw_notices(Notices& notices, Area over);

}  // namespace springwater::ui
