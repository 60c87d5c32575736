#include "sim/water/kernels.h"

// Highway compiles what follows once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/water/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace springwater::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Wide = hn::ScalableTag<float>;
using Single = hn::CappedTag<float, 1>;

template <class Lanes>
HWY_INLINE void integrate_at(Lanes lanes, std::size_t node, Hooke hooke, Nodes nodes,
                             float* moved) {
    const auto height = hn::LoadU(lanes, &nodes.heights[node]);
    const auto before = hn::LoadU(lanes, &nodes.velocities[node]);
    const auto after =
        hn::Sub(before, hn::Add(hn::Mul(hn::Set(lanes, hooke.springconstant), height),
                                hn::Mul(hn::Set(lanes, hooke.damping), before)));
    hn::StoreU(hn::Add(height, hooke.leapfrog ? after : before), lanes, moved + node);
    hn::StoreU(after, lanes, &nodes.velocities[node]);
}

/// What a tap adds to a sum, from the nodes `offset` to each side.
template <class Lanes, class Vector>
HWY_INLINE Vector with_tap(Lanes lanes, Vector sum, Vector weight, const float* centre,
                           std::size_t offset) {
    const Vector pair =
        hn::Add(hn::LoadU(lanes, centre - offset), hn::LoadU(lanes, centre + offset));
    return hn::Add(sum, hn::Mul(weight, pair));
}

/// Adds the centre's own share to a sum of the other taps, and hands it on.
template <class Lanes, class Vector, class Finish>
HWY_INLINE void close_sum(Lanes lanes, Vector sum, Kernel kernel, const float* source,
                          std::size_t node, const Finish& finish) {
    const Vector own = hn::Mul(hn::Set(lanes, kernel.taps[0]), hn::LoadU(lanes, source + node));
    finish(lanes, node, hn::Add(sum, own));
}

/// The smallest taps come first, which rounds least.
template <class Lanes, class Finish>
HWY_INLINE void sum_one(Lanes lanes, Kernel kernel, const float* source, std::size_t node,
                        const Finish& finish) {
    auto sum = hn::Zero(lanes);
    for (std::size_t tap = kernel.taps.size() - 1; tap > 0; --tap) {
        sum = with_tap(lanes, sum, hn::Set(lanes, kernel.taps[tap]), source + node,
                       tap * kernel.stride);
    }
    close_sum(lanes, sum, kernel, source, node, finish);
}

/// As sum_one() for four vectors side by side, so that their additions overlap.
template <class Finish>
HWY_INLINE void sum_four(Kernel kernel, const float* source, std::size_t node,
                         const Finish& finish) {
    const Wide lanes;
    const std::size_t step = hn::Lanes(lanes);
    auto a = hn::Zero(lanes);
    auto b = a;
    auto c = a;
    auto d = a;
    for (std::size_t tap = kernel.taps.size() - 1; tap > 0; --tap) {
        const auto weight = hn::Set(lanes, kernel.taps[tap]);
        const std::size_t offset = tap * kernel.stride;
        a = with_tap(lanes, a, weight, source + node, offset);
        b = with_tap(lanes, b, weight, source + node + step, offset);
        c = with_tap(lanes, c, weight, source + node + 2 * step, offset);
        d = with_tap(lanes, d, weight, source + node + 3 * step, offset);
    }
    close_sum(lanes, a, kernel, source, node, finish);
    close_sum(lanes, b, kernel, source, node + step, finish);
    close_sum(lanes, c, kernel, source, node + 2 * step, finish);
    close_sum(lanes, d, kernel, source, node + 3 * step, finish);
}

/// Calls `finish(lanes, node, sums)` until it has had each of `count` nodes once.
template <class Finish>
HWY_INLINE void sum_all(Kernel kernel, const float* source, std::size_t count,
                        const Finish& finish) {
    const std::size_t step = hn::Lanes(Wide());
    std::size_t node = 0;
    for (; node + 4 * step <= count; node += 4 * step) sum_four(kernel, source, node, finish);
    for (; node + step <= count; node += step) sum_one(Wide(), kernel, source, node, finish);
    for (; node < count; ++node) sum_one(Single(), kernel, source, node, finish);
}

struct Store {
    float* result;

    template <class Lanes, class Vector>
    HWY_INLINE void operator()(Lanes lanes, std::size_t node, Vector sum) const {
        hn::StoreU(sum, lanes, result + node);
    }
};

/// Far ahead of a wave the numbers shrink toward denormals, which some processors are slow at.
template <class Lanes, class Vector>
HWY_INLINE Vector flushed(Lanes lanes, Vector value) {
    return hn::IfThenZeroElse(hn::Lt(hn::Abs(value), hn::Set(lanes, 1e-25F)), value);
}

struct Settle {
    const float* moved;
    Bounds bounds;
    Nodes nodes;

    template <class Lanes, class Vector>
    HWY_INLINE void operator()(Lanes lanes, std::size_t node, Vector blurred) const {
        const Vector height = hn::Min(hn::Max(blurred, hn::Set(lanes, bounds.lowest)),
                                      hn::Set(lanes, bounds.highest));
        const Vector velocity = hn::Add(hn::LoadU(lanes, &nodes.velocities[node]),
                                        hn::Sub(blurred, hn::LoadU(lanes, moved + node)));
        // A node that meets a bound stops there, so a steady push cannot wind it up. A surface that
        // lies along the bound blurs to a rounding error beyond it, and must be free to leave.
        constexpr float slack = 1.00001F;
        const auto free = hn::And(hn::Ge(blurred, hn::Set(lanes, slack * bounds.lowest)),
                                  hn::Le(blurred, hn::Set(lanes, slack * bounds.highest)));
        hn::StoreU(hn::IfThenElseZero(free, flushed(lanes, velocity)), lanes,
                   &nodes.velocities[node]);
        hn::StoreU(flushed(lanes, height), lanes, &nodes.heights[node]);
    }
};

void integrate_row(Hooke hooke, Nodes nodes, std::span<float> moved) {
    const std::size_t step = hn::Lanes(Wide());
    std::size_t node = 0;
    for (; node + step <= moved.size(); node += step)
        integrate_at(Wide(), node, hooke, nodes, moved.data());
    for (; node < moved.size(); ++node) integrate_at(Single(), node, hooke, nodes, moved.data());
}

void convolve_row(Kernel kernel, const float* source, std::span<float> result) {
    sum_all(kernel, source, result.size(), Store{result.data()});
}

void spread_row(Kernel kernel, const float* source, const float* moved, Bounds bounds,
                Nodes nodes) {
    sum_all(kernel, source, nodes.heights.size(), Settle{moved, bounds, nodes});
}

std::string_view target_name() {
    return hwy::TargetName(HWY_TARGET);
}

}  // namespace
}  // namespace springwater::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace springwater::kernels {

HWY_EXPORT(integrate_row);
HWY_EXPORT(convolve_row);
HWY_EXPORT(spread_row);
HWY_EXPORT(target_name);

void integrate(Hooke hooke, Nodes nodes, std::span<float> moved) {
    HWY_DYNAMIC_DISPATCH(integrate_row)(hooke, nodes, moved);
}

void convolve(Kernel kernel, const float* source, std::span<float> result) {
    HWY_DYNAMIC_DISPATCH(convolve_row)(kernel, source, result);
}

void spread(Kernel kernel, const float* source, const float* moved, Bounds bounds, Nodes nodes) {
    HWY_DYNAMIC_DISPATCH(spread_row)(kernel, source, moved, bounds, nodes);
}

std::string_view variant() {
    return HWY_DYNAMIC_DISPATCH(target_name)();
}

}  // namespace springwater::kernels
#endif
