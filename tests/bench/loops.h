#pragma once

#include <span>
#include <vector>

#include "bench/measure.h"
#include "sim/water/blur.h"

namespace springwater::bench {

/// A tick of the article's loop on 4,001 nodes, in the program of peers/pass_loop.cpp.
Contender pass_loop();

/// The solver's other baselines: the model as scalar loops, at the default spring and damping.
class Loops {
public:
    Loops(std::span<const float> heights, std::span<const float> velocities, Passes passes);

    /// As the article has it, testing for the ends at every node.
    void step_as_published();
    /// The same sums with no test inside a loop, which the compiler can put in vectors.
    void step_branch_free();

    std::span<const float> heights() const { return y_; }

private:
    void hooke();

    Passes passes_;
    std::vector<float> y_;
    std::vector<float> v_;
    std::vector<float> left_;
    std::vector<float> right_;
};

}  // namespace springwater::bench
