#include "sim/water/stir.h"

#include <algorithm>
#include <cmath>

namespace springwater {

std::optional<Hit> Stir::act(std::span<Pool> pools, double tick_rate) {
    constexpr double lag = 0.05;    // Seconds.
    constexpr double fastest = 40;  // Units per second that count toward the wake.
    const Vec2 from = finger_;
    finger_ += (cursor_ - finger_) * (1 - std::exp(-1 / (lag * tick_rate)));

    const Vec2 moved = finger_ - from;
    const double speed = length(moved) * tick_rate;
    if (speed < 0.05) return std::nullopt;
    if (const std::optional<PoolIndex> under = pool_at(pools, finger_)) pool_ = *under;
    Pool& pool = pools[pool_];
    if (!pool.shape().spans(finger_.x) || !pool.is_wet(finger_.x)) return std::nullopt;

    // Full strength in the water, and fading out within a few widths above it.
    const double above = finger_.y - std::max(pool.surface_at(finger_.x), pool.level_at(finger_.x));
    const double touch = std::clamp(1 - above / (4 * width_), 0.0, 1.0);
    const Vec2 push = moved * (touch * std::min(1.0, fastest / speed));

    // It heaps water ahead and leaves a hollow behind, along all of the path that it covered.
    const Range path{std::min(from.x, finger_.x) - width_ / 2,
                     std::max(from.x, finger_.x) + width_ / 2};
    const double thinned = width_ / path.size();
    const double ahead = std::copysign(width_, moved.x);
    const double wake = 0.45 * std::abs(push.x) * thinned;
    pool.push({path.min + ahead, path.max + ahead}, wake);
    pool.push(path, 0.3 * push.y * thinned - wake);

    return Hit{.pool = pool_,
               .x = finger_.x,
               .width = width_,
               .velocity = 0.6 * length(push),
               .sideways = 0.35 * push.x * tick_rate,
               .share = std::min(1.0, 0.6 * length(push)),
               .cause = Cause::skim};
}

}  // namespace springwater
