#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace springwater::ui {

/// Chooses the share of the window's resolution at which a moving picture keeps up.
class Resolution {
public:
    /// How long a frame took that drew the picture at share().
    void note(double seconds) {
        constexpr double too_slow = 0.05;
        constexpr double comfortable = 0.04;
        // A median, since a new size, a seek or a new shader makes one frame slow.
        constexpr std::size_t judged = 7;
        recent_.push_back(seconds);
        if (recent_.size() < judged) return;
        std::ranges::sort(recent_);
        const double usual = recent_[judged / 2];
        recent_.clear();
        const auto expected_at = [usual, own = share()](std::size_t step) {
            return usual * std::pow(shares.at(step) / own, 2);
        };
        while (step_ + 1 < shares.size() && expected_at(step_) > too_slow) ++step_;
        while (step_ > 0 && expected_at(step_ - 1) < comfortable) --step_;
    }
    double share() const { return shares.at(step_); }

private:
    static constexpr std::array shares{1.0, 0.75, 0.5, 0.35};

    std::size_t step_ = 0;
    std::vector<double> recent_;
};

}  // namespace springwater::ui
