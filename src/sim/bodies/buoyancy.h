#pragma once

#include "sim/bodies/body.h"
#include "sim/bodies/submersion.h"

namespace springwater {

/// One step of the bodies.
struct FloatStep {
    double seconds = 0.02;
    double gravity = 9.81;
    double tick_rate = 50;
};

/// Gives a body the lift and the drag of the liquid that it displaces, both at that liquid's
/// centre.
void float_body(Body& body, const Submersion& wet, const Pool& pool, FloatStep step);

}  // namespace springwater
