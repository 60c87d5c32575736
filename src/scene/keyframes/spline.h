#pragma once

#include <span>

#include "scene/keyframes/animation.h"

/// The curves beside keys whose ease is `spline`. They are cubics, and each axis only rises or only
/// falls between two keys, so no value ever lies outside those that its keys have.
namespace springwater {

/// Gives a Bend to each key that is reached by such a curve. The keys are of numbers or of points.
void fit_splines(std::span<Track::Key> keys);

/// The value `share` of the time from one key to the next, which has a Bend.
Blend along_spline(const Track::Key& from, const Track::Key& to, double share);

}  // namespace springwater
