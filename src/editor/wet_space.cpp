#include "editor/wet_space.h"

#include <algorithm>

namespace springwater::ui {

WetSpace::WetSpace(const Channel& channel, Vec2 origin) {
    const Columns& columns = channel.columns();
    const Grid grid = channel.grid();
    for (std::size_t column = 0; column < grid.count; ++column) {
        if (!columns.is_wet(column)) continue;
        const Channel::Stack stack = channel.stack(column);
        for (std::uint32_t index = stack.base; index <= stack.top; ++index) {
            const Range space = channel.bed().openings(column)[index].span();
            strips_.push_back(
                {{origin.x + grid.face(column), origin.x + grid.face(column + 1)},
                 {origin.y + space.min, origin.y + space.clamp(columns.level[column])}});
        }
    }
}

WetSpace::WetSpace(const StartingGround& ground, const PoolDef& pool)
    : WetSpace(ground.channel_of(pool), {pool.left, pool.shape().level()}) {}

double WetSpace::volume() const {
    double sum = 0;
    for (const Bounds& strip : strips_) sum += strip.x.size() * strip.y.size();
    return sum;
}

Bounds WetSpace::bounds() const {
    Bounds all = strips_.front();
    for (const Bounds& strip : strips_) all = all.joined(strip);
    return all;
}

bool WetSpace::mingles_with(const WetSpace& other) const {
    const auto is_shared = [&](const Bounds& strip) {
        const double x = strip.x.middle();
        auto theirs = std::ranges::partition_point(
            other.strips_, [&](const Bounds& earlier) { return earlier.x.max < x; });
        for (; theirs != other.strips_.end() && theirs->x.min <= x; ++theirs) {
            if (theirs->y.overlaps(strip.y)) return true;
        }
        return false;
    };
    // The two are cut into different strips, so one may reach through a wall at each end.
    const auto shared = static_cast<std::size_t>(std::ranges::count_if(strips_, is_shared));
    return shared > std::min<std::size_t>(2, std::min(strips_.size(), other.strips_.size()) / 2);
}

}  // namespace springwater::ui
