#pragma once

#include <cstddef>
#include <span>
#include <string_view>

/// The solver's loops over a row of nodes, in the widest vector instructions that the processor
/// has. A lane is a node and nothing is summed across lanes, so every variant gives the same bits.
namespace springwater::kernels {

struct Hooke {
    float springconstant = 0;
    float damping = 0;
    bool leapfrog = false;
};

/// A symmetric convolution: the weights from the centre outward, `stride` nodes apart.
struct Kernel {
    std::span<const float> taps;
    std::size_t stride = 1;
};

struct Bounds {
    float lowest = 0;
    float highest = 0;
};

/// A row of nodes, as two spans of one length.
struct Nodes {
    std::span<float> heights;
    std::span<float> velocities;
};

/// Steps each node on its own spring. The new heights go to `moved`.
void integrate(Hooke hooke, Nodes nodes, std::span<float> moved);

/// `source` must be readable as far past each end as the kernel reaches, here and in spread().
void convolve(Kernel kernel, const float* source, std::span<float> result);

/// Sets the heights to `source` convolved, within the bounds, and adds to the velocities how far
/// that is from `moved`.
void spread(Kernel kernel, const float* source, const float* moved, Bounds bounds, Nodes nodes);

/// Sets `sums` to those of two rows, but no lower than `floor`.
void add_above(float floor, std::span<const float> row, const float* other, std::span<float> sums);

/// Foam that a row of nodes makes. Where a node's value is `excess` over `least`, a cell goes
/// a / (1 + a) of the way to `most`, with a = rate × excess.
struct Churn {
    std::span<const float> nodes;  ///< From the first cell to the last, at any spacing.
    bool either_way = false;       ///< A value counts by its size, whatever its sign.
    float least = 0;
    float rate = 0;
    float most = 0;
};

/// Each cell takes `share` of the difference to each neighbour, and then `kept` of it is left.
struct Diffusion {
    float share = 0;
    float kept = 1;
    float faintest = 0;  ///< Less than this becomes 0.
    bool wraps = false;  ///< The first cell is the last. Otherwise nothing passes an end.
};

/// Sets `result` to the cells of `source`, diffused and then churned. False if all of it is 0.
bool step_foam(Diffusion diffusion, Churn churn, std::span<const float> source,
               std::span<float> result);

/// The name of the instruction set in use.
std::string_view variant();

}  // namespace springwater::kernels
