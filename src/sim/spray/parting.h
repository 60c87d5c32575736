#pragma once

#include "sim/ground/blocker.h"
#include "sim/spray/burst.h"

namespace springwater {

/// A body's splash starts all along its waterline, which for one that blocks water is inside it. If
/// this is such a splash, its droplets start from the two ends of that line instead.
void part_around(Burst& burst, std::span<const Blocker> blockers);

}  // namespace springwater
