#pragma once

#include <array>
#include <optional>

#include "core/polygon.h"
#include "render/options.h"
#include "sim/ground/bed.h"

namespace springwater {

/// A few upright strips that cover many rectangles, so that a pass can leave the rest alone.
class Footprint {
public:
    /// Whatever is outside `across` is ignored.
    explicit Footprint(Range across) : across_(across) {}

    void add(Bounds bounds) {
        if (across_.size() <= 0 || !bounds.x.overlaps(across_)) return;
        const Grid strips{across_.size() / static_cast<double>(heights_.size()), heights_.size()};
        const std::size_t last = strips.at(bounds.x.max - across_.min);
        for (std::size_t strip = strips.at(bounds.x.min - across_.min); strip <= last; ++strip) {
            heights_[strip] = bounds.y.joined(heights_[strip].value_or(bounds.y));
        }
    }

    /// Gives each strip the heights that `heights_over(x)` returns for it, if any.
    void fill(auto heights_over) {
        for (std::size_t strip = 0; strip < heights_.size(); ++strip)
            heights_[strip] = heights_over(Range{edge(strip), edge(strip + 1)});
    }

    /// The strips meet exactly, and do not overlap. Neighbours that are alike come as one.
    void for_each(auto visit) const {
        for (std::size_t first = 0, end = 0; first < heights_.size(); first = end) {
            while (end < heights_.size() && heights_[end] == heights_[first]) ++end;
            if (heights_[first]) visit(Bounds{{edge(first), edge(end)}, *heights_[first]});
        }
    }
    /// The heights that each covers, from the left.
    std::span<const std::optional<Range>> strips() const { return heights_; }
    std::optional<Bounds> bounds() const {
        std::optional<Bounds> all;
        for_each([&](Bounds strip) { join(all, strip); });
        return all;
    }

private:
    double edge(std::size_t strip) const {
        return across_.min +
               across_.size() * static_cast<double>(strip) / static_cast<double>(heights_.size());
    }

    Range across_;
    std::array<std::optional<Range>, glsl::footprint_strips> heights_;
};

}  // namespace springwater
