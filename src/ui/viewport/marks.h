#pragma once

#include "editor/fill_tool.h"
#include "ui/viewport/projection.h"

// What the window draws over the picture. None of it is captured.
namespace springwater::ui {

/// Words on a dark pill, wrapped to `room`. `anchor` says which point of the pill is at `at`, from
/// 0 to 1 each way.
void draw_caption(ImVec2 at, ImVec2 anchor, const char* words, float room);
/// One that is beside the cursor, and within `area`.
void draw_cursor_caption(const char* words, Area area);

/// A closed line, given in the axes of `pose`.
void draw_contour(const Contour& contour, Pose pose, const Projection& projection, ImU32 color);

/// The liquid that a click would make, and what the click would do or why it would not.
void draw_fill_plan(const FillPlan& plan, const Projection& projection);

/// A grating for each, since a drain has no picture of its own.
void draw_drains(const Scene& scene, const Projection& projection);

}  // namespace springwater::ui
