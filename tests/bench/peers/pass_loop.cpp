// The solver's baseline: the article's two steps as plain loops, with damping equal to the spring
// constant so that the water never settles. Prints nanoseconds per node and tick, then a height.
#include <chrono>
#include <cmath>
#include <cstdio>
#include <vector>

// NOLINTNEXTLINE(readability-function-cognitive-complexity): it is timed as one function.
int main() {
    constexpr int nodes = 4001;
    constexpr int ticks = 2000;
    std::vector<float> y(nodes);
    std::vector<float> v(nodes);
    std::vector<float> left(nodes);
    std::vector<float> right(nodes);
    for (int i = 0; i < nodes; ++i) y[i] = std::sin(static_cast<float>(i) * 0.05F) + 0.3F;
    const auto start = std::chrono::steady_clock::now();
    for (int tick = 0; tick < ticks; ++tick) {
        for (int i = 0; i < nodes; ++i) {
            const float pull = -0.02F * (y[i] + v[i]);
            y[i] += v[i];
            v[i] += pull;
        }
        for (int pass = 0; pass < 8; ++pass) {
            for (int i = 0; i < nodes; ++i) {
                if (i > 0) v[i - 1] += left[i] = 0.05F * (y[i] - y[i - 1]);
                if (i < nodes - 1) v[i + 1] += right[i] = 0.05F * (y[i] - y[i + 1]);
            }
            for (int i = 0; i < nodes; ++i) {
                if (i > 0) y[i - 1] += left[i];
                if (i < nodes - 1) y[i + 1] += right[i];
            }
        }
    }
    const std::chrono::duration<double, std::nano> took = std::chrono::steady_clock::now() - start;
    std::printf("%f %f\n", took.count() / nodes / ticks, y[0]);
}
