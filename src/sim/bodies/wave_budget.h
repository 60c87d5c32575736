#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

namespace springwater {

/// The energy that a body may put into the water.
///
/// Waves lift a body at no cost to themselves. If it could make waves freely in return, the two
/// would feed each other for ever. So it pays for each push from the mechanical energy that it has
/// lost, reckoned as if the water were still. What waves lend it, it owes. That energy depends only
/// on where it is and how it moves, and has a least value, so all that it can ever pay is what it
/// began with.
struct WaveBudget {
    double balance = 0;
    /// As of the last reckoning. Unset after a change that is none of its own doing.
    std::optional<double> energy;
    bool unlimited = false;  ///< While a hand or a path works it.

    /// Books the change since the last reckoning.
    void reckon(double now) {
        balance += energy.value_or(now) - now;
        energy = now;
    }

    /// Pays for as much of something as it can, and returns that share s, from 0 to 1. It costs
    /// `linear s + quadratic s²`, and neither is negative.
    double spend(double linear, double quadratic = 0) {
        if (unlimited) return 1;
        if (balance <= 0) return 0;
        const double paid = std::min(balance, linear + quadratic);
        balance -= paid;
        if (paid == linear + quadratic) return 1;
        return 2 * paid / (linear + std::sqrt(linear * linear + 4 * quadratic * paid));
    }
};

}  // namespace springwater
