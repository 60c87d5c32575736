#pragma once

#include <cstdint>
#include <vector>

namespace springwater::test {

/// The model's two steps, written as plainly as they are stated and in double: what the solver is
/// checked against.
struct PlainLoop {
    explicit PlainLoop(std::size_t nodes) : y(nodes), v(nodes) {}

    void hooke(double k, double d) {
        for (std::size_t i = 0; i < y.size(); ++i) {
            const double a = -(k * y[i] + d * v[i]);
            y[i] += v[i];
            v[i] += a;
        }
    }

    void passes(double spread, std::int64_t count) {
        for (std::int64_t pass = 0; pass < count; ++pass) {
            const std::vector<double> before = y;
            for (std::size_t i = 0; i < y.size(); ++i) {
                double pull = 0;
                if (i > 0) pull += before[i - 1] - before[i];
                if (i + 1 < y.size()) pull += before[i + 1] - before[i];
                y[i] += spread * pull;
                v[i] += spread * pull;
            }
        }
    }

    std::vector<float> heights() const {
        std::vector<float> rounded(y.size());
        for (std::size_t i = 0; i < y.size(); ++i) rounded[i] = static_cast<float>(y[i]);
        return rounded;
    }

    std::vector<double> y;
    std::vector<double> v;
};

}  // namespace springwater::test
