#include "playback/gestures.h"

namespace springwater {
namespace {

/// Nothing once it has passed the end of its path.
std::optional<Vec2> cursor_after(const GestureDef& gesture, Tick ticks, double tick_rate) {
    const double along = static_cast<double>(ticks) * (gesture.rate / tick_rate);
    const auto point = static_cast<std::size_t>(along);
    if (point >= gesture.path.size()) return std::nullopt;
    const Vec2 next = gesture.path[std::min(point + 1, gesture.path.size() - 1)];
    return gesture.path[point] + (next - gesture.path[point]) * (along - std::floor(along));
}

}  // namespace

void Gestures::retune(std::span<const GestureDef> before, std::span<const GestureDef> after,
                      Bodies& bodies) {
    std::erase_if(playing_, [&](const Playing& playing) {
        const GestureDef& was = before[playing.index];
        const bool stays = playing.index < after.size() && after[playing.index].tool == was.tool &&
                           after[playing.index].time == was.time;
        if (!stays) bodies.let_go(playing.index);
        return !stays;
    });
}

std::span<const Hit> Gestures::act(const Scene& scene, Tick now, std::span<Pool> pools,
                                   Bodies& bodies) {
    hits_.clear();
    for (auto playing = playing_.begin(); playing != playing_.end();) {
        const GestureDef& gesture = scene.gestures[playing->index];
        const std::optional<Vec2> cursor =
            cursor_after(gesture, now - playing->began, scene.tick_rate);
        if (!cursor) {
            bodies.let_go(playing->index);
            playing = playing_.erase(playing);
            continue;
        }
        switch (gesture.tool) {
            case GestureKind::stir: stir(*playing, scene, *cursor, pools); break;
            case GestureKind::grab: bodies.grab(playing->index, *cursor); break;
            case GestureKind::remove: bodies.remove_at(*cursor); break;
        }
        ++playing;
    }
    return hits_;
}

void Gestures::stir(Playing& playing, const Scene& scene, Vec2 cursor, std::span<Pool> pools) {
    const GestureDef& gesture = scene.gestures[playing.index];
    if (!playing.stir) {
        const std::optional<std::size_t> pool = pool_at(pools, cursor);
        if (!pool) return;
        playing.stir.emplace(*pool, cursor, gesture.width);
    }
    playing.stir->move_to(cursor);
    if (std::optional<Hit> wake = playing.stir->act(pools, scene.tick_rate)) {
        wake->key = scene.key().with("stir").with(wake->x).with(cursor.y);
        hits_.push_back(*wake);
    }
}

}  // namespace springwater
