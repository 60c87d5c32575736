#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace springwater {

/// The straight-line value between evenly spaced nodes, at `position` counted in nodes from the
/// first. This is the surface that is drawn. Beyond an end it is the end's value.
float sample_linear(std::span<const float> nodes, double position);

/// The same curve on `count` nodes. It is cubic, so that the many small changes of one slider drag
/// do not wear the waves down, and it averages when thinning, so that a spike does not alias.
std::vector<float> resampled(std::span<const float> nodes, std::size_t count);

}  // namespace springwater
