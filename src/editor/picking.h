#pragma once

#include "frame/frame.h"
#include "scene/table/parameter.h"

// Which things a click on the canvas can mean.
namespace springwater::ui {

/// Whether a point is on a body as it is shown, or in its hollow if it is a container.
bool is_on_body(const Scene& scene, const BodyFrame& body, Vec2 point);

/// Whether a point in a thing's box is on the thing. The box of a polygon or of ground is mostly
/// air, and that of a pool may have ground in it.
bool is_picked_within_box(const Scene& scene, const Frame& frame, Item item, Vec2 point);

}  // namespace springwater::ui
