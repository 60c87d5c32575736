#pragma once

#include <vector>

#include "frame/frame.h"

namespace springwater {

/// A frame whose ripples are lowered, so that a one-off splash ends, and no cell's edge cuts a
/// wave.
class CalmedFrame {
public:
    /// Crests keep the share `kept` of their height, and less toward the ends of `across`. The
    /// result lasts until the next call.
    const Frame& of(const Frame& frame, Range across, double kept) {
        const double fringe = 0.2 * across.size();
        heights_.resize(frame.pools.size());
        pools_.clear();
        for (const PoolFrame& pool : frame.pools) {
            std::vector<float>& heights = heights_[pools_.size()];
            heights.assign(pool.heights.begin(), pool.heights.end());
            for (std::size_t node = 0; node < heights.size(); ++node) {
                const double x = pool.node_x(node);
                const float level = pool.level_at(x - pool.shape.extent().min);
                const double share =
                    kept * ramp(0.1 * fringe, fringe, std::min(x - across.min, across.max - x));
                if (heights[node] > level)
                    heights[node] = std::lerp(level, heights[node], static_cast<float>(share));
            }
            pools_.emplace_back(pool).heights = heights;
        }
        frame_.emplace(frame).pools = pools_;
        return *frame_;
    }

private:
    std::vector<std::vector<float>> heights_;
    std::vector<PoolFrame> pools_;
    std::optional<Frame> frame_;
};

}  // namespace springwater
