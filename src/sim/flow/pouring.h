#pragma once

#include "sim/flow/channel.h"

// Ways to add liquid to a channel and to take it away. Volumes are in square units.
namespace springwater {

/// Adds liquid within `reach` of a column, most in the middle, and through no wall. What a column
/// has no room for goes on to the nearest that has. It brings the sideways speed `carry`, if given.
void pour_at(Channel& channel, std::size_t column, double volume, double reach,
             std::optional<double> carry = {});

/// Raises the surface of the wet columns from `first` up to `end` evenly, or lowers it, but not to
/// under `lowest`. Returns the volume that it added, which falls short if they run dry.
double raise(Channel& channel, std::size_t first, std::size_t end, double volume,
             double lowest = -sky);

/// The nearest column that has room for more, or failing that the nearest that is the pool's.
std::optional<std::size_t> nearest_room(const Channel& channel, std::size_t column);

}  // namespace springwater
