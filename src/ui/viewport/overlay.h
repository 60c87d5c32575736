#pragma once

#include "frame/frame.h"
#include "ui/viewport/projection.h"

namespace springwater::ui {

/// Shows how the water is built: its nodes, its quads and its triggers. It is never captured.
void draw_overlay(const Frame& frame, const Projection& projection);

}  // namespace springwater::ui
