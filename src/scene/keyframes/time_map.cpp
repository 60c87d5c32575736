#include "scene/keyframes/time_map.h"

#include <algorithm>

#include "scene/keyframes/animation.h"
#include "scene/table/schema.h"

namespace springwater {

TimeMap::TimeMap(const Scene& scene) : tick_rate_(scene.tick_rate), last_scale_(scene.time_scale) {
    const Animation animation(scene);
    const Track* const track =
        animation.find(item_of(ItemKind::world), parameter_of<&Scene::time_scale>());
    if (track == nullptr) return;
    last_scale_ = std::get<double>(track->keys.back().value);
    for (Tick tick = 0; tick < static_cast<Tick>(track->keys.back().tick); ++tick) {
        const double scale = std::get<double>(track->at(static_cast<double>(tick) + 0.5));
        played_.push_back(played_.back() + 1 / (tick_rate_ * scale));
    }
}

double TimeMap::scene_time(double played) const {
    const auto after = std::ranges::upper_bound(played_, std::max(played, 0.0));
    const double before = *std::prev(after);
    const auto tick = static_cast<double>(after - played_.begin() - 1);
    if (after == played_.end()) return tick / tick_rate_ + (played - before) * last_scale_;
    return (tick + (played - before) / (*after - before)) / tick_rate_;
}

double TimeMap::played_time(double scene_time) const {
    const double ticks = std::max(scene_time, 0.0) * tick_rate_;
    const auto last = static_cast<double>(played_.size() - 1);
    if (ticks >= last) return played_.back() + (scene_time - last / tick_rate_) / last_scale_;
    const auto tick = static_cast<std::size_t>(ticks);
    return std::lerp(played_[tick], played_[tick + 1], ticks - static_cast<double>(tick));
}

}  // namespace springwater
