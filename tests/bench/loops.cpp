#include "bench/loops.h"

namespace springwater::bench {

Contender pass_loop() {
    // It prints nanoseconds for each node.
    return {"the article's loop, in pass_loop.cpp",
            [] { return figure_from({PASS_LOOP}, "") * 4001e-9; }};
}

Loops::Loops(std::span<const float> heights, std::span<const float> velocities, Passes passes)
    : passes_(passes),
      y_(heights.begin(), heights.end()),
      v_(velocities.begin(), velocities.end()),
      left_(y_.size() + 1),
      right_(y_.size()) {}

void Loops::hooke() {
    for (std::size_t i = 0; i < y_.size(); ++i) {
        const float force = 0.02F * y_[i] + 0.04F * v_[i];
        y_[i] += v_[i];
        v_[i] -= force;
    }
}

void Loops::step_as_published() {
    hooke();
    const auto spread = static_cast<float>(passes_.spread);
    const std::size_t count = y_.size();
    for (std::int64_t pass = 0; pass < passes_.count; ++pass) {
        for (std::size_t i = 0; i < count; ++i) {
            if (i > 0) {
                left_[i] = spread * (y_[i] - y_[i - 1]);
                v_[i - 1] += left_[i];
            }
            if (i + 1 < count) {
                right_[i] = spread * (y_[i] - y_[i + 1]);
                v_[i + 1] += right_[i];
            }
        }
        for (std::size_t i = 0; i < count; ++i) {
            if (i > 0) y_[i - 1] += left_[i];
            if (i + 1 < count) y_[i + 1] += right_[i];
        }
    }
}

void Loops::step_branch_free() {
    hooke();
    const auto spread = static_cast<float>(passes_.spread);
    const std::size_t count = y_.size();
    for (std::int64_t pass = 0; pass < passes_.count; ++pass) {
        for (std::size_t i = 1; i < count; ++i) left_[i] = spread * (y_[i] - y_[i - 1]);
        for (std::size_t i = 0; i < count; ++i) {
            const float pull = left_[i + 1] - left_[i];
            y_[i] += pull;
            v_[i] += pull;
        }
    }
}

}  // namespace springwater::bench
