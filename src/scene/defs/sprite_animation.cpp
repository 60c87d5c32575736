#include "scene/defs/sprite_animation.h"

#include <algorithm>
#include <cmath>

namespace springwater {

const Cels& HeldCels::get(const Picture& picture, const Cut& cut) const {
    if (store_ != picture.cuts || cut_ != cut) {
        cels_ = picture.cuts->get(picture, cut);
        store_ = picture.cuts;
        cut_ = cut;
    }
    return *cels_;
}

double cycle_closed_over(double cycle, double lap) {
    return lap > 0 ? lap / std::max(1.0, std::round(lap / cycle)) : cycle;
}

double SpriteAnimation::cycles_after(const Cels& cels, double seconds, double lap) const {
    constexpr double usual_fps = 10;
    // Files round their frames' times to milliseconds. Without this, one that is rendered at its
    // own rate would show some frames twice and skip others.
    constexpr double lead = 0.00051;
    const auto count = static_cast<double>(cels.pictures.size());
    const double cycle = fps ? count / *fps : cels.seconds.value_or(count / usual_fps);
    return (seconds + lead) / cycle_closed_over(cycle, repeat ? lap : 0) + offset;
}

const Picture& SpriteAnimation::cel_at(const Cels& cels, double cycles) const {
    const double share = repeat ? cycles - std::floor(cycles) : cycles;
    const auto cel = std::upper_bound(cels.ends.begin(), cels.ends.end() - 1, share);
    return cels.pictures[cel - cels.ends.begin()];
}

const Picture& SpriteAnimation::shown(const Picture& picture, double seconds, double lap) const {
    const Cels* const all = cels(picture);
    return all != nullptr ? cel_at(*all, cycles_after(*all, seconds, lap)) : picture;
}

}  // namespace springwater
