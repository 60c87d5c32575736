#include "sim/water/kernels.h"

#include <algorithm>
#include <array>
#include <cmath>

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

/// Calls `work(lanes, index)` until it has had each index from `first` up to `end` once.
template <class Work>
HWY_INLINE void for_lanes(std::size_t first, std::size_t end, Work work) {
    const std::size_t step = hn::Lanes(Wide());
    for (; first + step <= end; first += step) work(Wide(), first);
    for (; first < end; ++first) work(Single(), first);
}

/// The same from the far end. A row that does not fit in the nearest cache is quickest to go
/// through from where the last loop left off.
template <class Work>
HWY_INLINE void for_lanes_backward(std::size_t count, Work work) {
    const std::size_t step = hn::Lanes(Wide());
    while (count % step != 0) work(Single(), --count);
    while (count > 0) work(Wide(), count -= step);
}

struct Integrate {
    Hooke hooke;
    Nodes nodes;
    float* moved;

    template <class Lanes>
    HWY_INLINE void operator()(Lanes lanes, std::size_t node) const {
        const auto height = hn::LoadU(lanes, &nodes.heights[node]);
        const auto before = hn::LoadU(lanes, &nodes.velocities[node]);
        const auto after =
            hn::Sub(before, hn::Add(hn::Mul(hn::Set(lanes, hooke.springconstant), height),
                                    hn::Mul(hn::Set(lanes, hooke.damping), before)));
        hn::StoreU(hooke.leapfrog ? hn::Add(height, after) : hn::Add(height, before), lanes,
                   moved + node);
        hn::StoreU(after, lanes, &nodes.velocities[node]);
    }
};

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
    for_lanes_backward(moved.size(), Integrate{hooke, nodes, moved.data()});
}

void convolve_row(Kernel kernel, const float* source, std::span<float> result) {
    sum_all(kernel, source, result.size(), Store{result.data()});
}

void spread_row(Kernel kernel, const float* source, const float* moved, Bounds bounds,
                Nodes nodes) {
    sum_all(kernel, source, nodes.heights.size(), Settle{moved, bounds, nodes});
}

struct FlooredSum {
    float floor;
    const float* row;
    const float* other;
    float* sums;

    template <class Lanes>
    HWY_INLINE void operator()(Lanes lanes, std::size_t node) const {
        const auto sum = hn::Add(hn::LoadU(lanes, row + node), hn::LoadU(lanes, other + node));
        hn::StoreU(hn::Max(sum, hn::Set(lanes, floor)), lanes, sums + node);
    }
};

void add_rows(float floor, std::span<const float> row, const float* other, std::span<float> sums) {
    for_lanes_backward(row.size(), FlooredSum{floor, row.data(), other, sums.data()});
}

/// The straight line between a row's nodes, at cells that run from its first to its last.
struct Line {
    std::span<const float> row;
    float nodes_each;  ///< For each cell.

    std::size_t node_at(std::size_t cell) const {
        return static_cast<std::size_t>(
            static_cast<int>(static_cast<float>(static_cast<int>(cell)) * nodes_each));
    }

    template <class Lanes>
    HWY_INLINE auto operator()(Lanes lanes, std::size_t cell) const {
        const hn::RebindToSigned<Lanes> whole;
        const auto position = hn::Mul(
            hn::Add(hn::Iota(lanes, 0), hn::Set(lanes, static_cast<float>(static_cast<int>(cell)))),
            hn::Set(lanes, nodes_each));
        const auto last_edge = static_cast<std::int32_t>(row.size() - 2);
        const auto edges = hn::Min(hn::ConvertTo(whole, position), hn::Set(whole, last_edge));
        const auto first = static_cast<std::int32_t>(node_at(cell));
        const float* const nodes = row.data();
        auto left = hn::Zero(lanes);
        auto right = left;
        // Where cells are well finer than nodes, one vector holds all that they lie between.
        if (nodes_each < 0.7F && first + static_cast<int>(hn::Lanes(lanes)) <= last_edge) {
            const auto order = hn::IndicesFromVec(lanes, hn::Sub(edges, hn::Set(whole, first)));
            left = hn::TableLookupLanes(hn::LoadU(lanes, nodes + first), order);
            right = hn::TableLookupLanes(hn::LoadU(lanes, nodes + first + 1), order);
        } else {
            left = hn::GatherIndex(lanes, nodes, edges);
            right = hn::GatherIndex(lanes, nodes + 1, edges);
        }
        return hn::Add(
            left, hn::Mul(hn::Sub(right, left), hn::Sub(position, hn::ConvertTo(lanes, edges))));
    }
};

template <class Lanes>
HWY_INLINE auto diffused(Lanes lanes, Diffusion diffusion, const float* cell) {
    const auto sides = hn::Add(hn::LoadU(lanes, cell - 1), hn::LoadU(lanes, cell + 1));
    const auto next = hn::Add(hn::Mul(sides, hn::Set(lanes, diffusion.kept * diffusion.share)),
                              hn::Mul(hn::LoadU(lanes, cell),
                                      hn::Set(lanes, diffusion.kept * (1 - 2 * diffusion.share))));
    return hn::IfThenElseZero(hn::Ge(next, hn::Set(lanes, diffusion.faintest)), next);
}

template <class Lanes, class Vector>
HWY_INLINE Vector amount_from(Lanes lanes, Churn churn, Vector value) {
    const auto excess =
        hn::Sub(churn.either_way ? hn::Abs(value) : value, hn::Set(lanes, churn.least));
    return hn::Mul(hn::Max(excess, hn::Zero(lanes)), hn::Set(lanes, churn.rate));
}

template <class Lanes, class Vector>
HWY_INLINE Vector frothed(Lanes lanes, Vector own, Vector amount, float most) {
    return hn::Div(hn::Add(own, hn::Mul(amount, hn::Set(lanes, most))),
                   hn::Add(amount, hn::Set(lanes, 1)));
}

struct AmountsOnLine {
    Churn churn;
    Line line;
    std::size_t first_cell;
    float* amounts;

    template <class Lanes>
    HWY_INLINE void operator()(Lanes lanes, std::size_t index) const {
        hn::StoreU(amount_from(lanes, churn, line(lanes, first_cell + index)), lanes,
                   amounts + index);
    }
};

/// The same where there are two cells to an edge, as at the default density: one at its middle, and
/// one at its right end.
struct AmountsOnEdges {
    Churn churn;
    const float* nodes;
    float* amounts;

    template <class Lanes>
    HWY_INLINE void operator()(Lanes lanes, std::size_t edge) const {
        const auto right = hn::LoadU(lanes, nodes + edge + 1);
        const auto middle =
            hn::Mul(hn::Add(hn::LoadU(lanes, nodes + edge), right), hn::Set(lanes, 0.5F));
        hn::StoreInterleaved2(amount_from(lanes, churn, middle), amount_from(lanes, churn, right),
                              lanes, amounts + 2 * edge);
    }
};

struct Diffuse {
    Diffusion diffusion;
    const float* source;
    float* result;

    template <class Lanes>
    HWY_INLINE void operator()(Lanes lanes, std::size_t cell) const {
        hn::StoreU(diffused(lanes, diffusion, source + cell), lanes, result + cell);
    }
};

struct DiffuseAndFroth {
    Diffuse cells;
    const float* amounts;
    float most;

    template <class Lanes>
    HWY_INLINE void operator()(Lanes lanes, std::size_t cell) const {
        const auto own = diffused(lanes, cells.diffusion, cells.source + cell);
        hn::StoreU(frothed(lanes, own, hn::LoadU(lanes, amounts + cell), most), lanes,
                   cells.result + cell);
    }
};

HWY_INLINE bool any_beyond(float size, std::span<const float> values) {
    const Wide lanes;
    const std::size_t step = hn::Lanes(lanes);
    std::size_t index = 0;
    for (; index + step <= values.size(); index += step) {
        if (!hn::AllFalse(lanes,
                          hn::Gt(hn::Abs(hn::LoadU(lanes, &values[index])), hn::Set(lanes, size))))
            return true;
    }
    return std::ranges::any_of(values.subspan(index),
                               [=](float value) { return std::abs(value) > size; });
}

bool step_foam_row(Diffusion diffusion, Churn churn, std::span<const float> source,
                   std::span<float> result) {
    const std::size_t last = source.size() - 1;
    const std::span<const float> nodes = churn.nodes;
    const Line line{nodes, static_cast<float>(nodes.size() - 1) / static_cast<float>(last)};
    // Most of a pool is too slow to make any, which is found a block at a time. The rest takes two
    // short loops, whose turns overlap better than one long one's.
    constexpr std::size_t block = 256;
    HWY_ALIGN std::array<float, block> amounts{};
    for (std::size_t first = 1; first < last; first += block) {
        const std::size_t count = std::min(block, last - first);
        const Diffuse cells{diffusion, &source[first], &result[first]};
        const auto near = nodes.first(std::min(line.node_at(first + count) + 2, nodes.size()));
        if (!any_beyond(churn.least,
                        near.subspan(std::min(line.node_at(first), near.size() - 1)))) {
            for_lanes(0, count, cells);
            continue;
        }
        if (last == 2 * (nodes.size() - 1)) {
            for_lanes(0, (count + 1) / 2, AmountsOnEdges{churn, &nodes[first / 2], amounts.data()});
        } else {
            for_lanes(0, count, AmountsOnLine{churn, line, first, amounts.data()});
        }
        for_lanes(0, count, DiffuseAndFroth{cells, amounts.data(), churn.most});
    }
    const auto step_end = [&](float value, std::array<float, 3> around) {
        const Single lane;
        return hn::GetLane(frothed(lane, diffused(lane, diffusion, &around[1]),
                                   amount_from(lane, churn, hn::Set(lane, value)), churn.most));
    };
    result[0] =
        step_end(nodes.front(), {source[diffusion.wraps ? last - 1 : 0], source[0], source[1]});
    result[last] = step_end(nodes.back(),
                            {source[last - 1], source[last], source[diffusion.wraps ? 1 : last]});
    return any_beyond(0, result);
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
HWY_EXPORT(add_rows);
HWY_EXPORT(step_foam_row);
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

void add_above(float floor, std::span<const float> row, const float* other, std::span<float> sums) {
    HWY_DYNAMIC_DISPATCH(add_rows)(floor, row, other, sums);
}

bool step_foam(Diffusion diffusion, Churn churn, std::span<const float> source,
               std::span<float> result) {
    return HWY_DYNAMIC_DISPATCH(step_foam_row)(diffusion, churn, source, result);
}

std::string_view variant() {
    return HWY_DYNAMIC_DISPATCH(target_name)();
}

}  // namespace springwater::kernels
#endif
