#pragma once

#include "sim/water/blur.h"
#include "sim/water/settings.h"

namespace springwater {

/// The constants with which the article's loop, at the reference density, moves most like a pool.
/// That loop is always Euler's, and has no guard.
struct ArticleSolver {
    double springconstant = 0;
    double damping = 0;
    Passes passes;

    /// Whether any wave grows from tick to tick.
    bool diverges() const;
};

ArticleSolver article_solver(const SpringSettings& settings);

}  // namespace springwater
