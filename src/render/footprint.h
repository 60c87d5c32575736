#pragma once

#include <array>
#include <optional>

#include "core/polygon.h"
#include "render/options.h"

namespace springwater {

/// A few upright strips that cover many rectangles, so that a pass can leave the rest alone.
class Footprint {
public:
    /// Whatever is outside `across` is ignored.
    explicit Footprint(Range across) : across_(across) {}

    void add(Bounds bounds) {
        for (std::size_t strip = 0; strip < heights_.size(); ++strip) {
            if (!bounds.x.overlaps({edge(strip), edge(strip + 1)})) continue;
            heights_[strip] = bounds.y.joined(heights_[strip].value_or(bounds.y));
        }
    }

    /// The strips meet exactly, and do not overlap.
    void for_each(auto visit) const {
        for (std::size_t strip = 0; strip < heights_.size(); ++strip) {
            if (heights_[strip]) visit(Bounds{{edge(strip), edge(strip + 1)}, *heights_[strip]});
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
