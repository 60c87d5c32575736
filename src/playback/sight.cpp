#include "playback/sight.h"

#include <algorithm>

namespace springwater {
namespace {

/// The least or the greatest of a track's numbers or points, by `pick`.
Blend extreme_of(const Track& track, auto pick) {
    Blend extreme = track.keys.front().value;
    for (const Track::Key& key : track.keys) {
        if (auto* const number = std::get_if<double>(&extreme))
            *number = pick(*number, std::get<double>(key.value));
        if (auto* const point = std::get_if<Vec2>(&extreme))
            *point = pick(*point, std::get<Vec2>(key.value));
    }
    return extreme;
}

}  // namespace

Bounds ever_in_sight(const Scene& scene, const Animation& animation, double aspect) {
    std::optional<Bounds> sight;
    std::optional<Bounds> centres;
    double widest = 0;
    const auto look_at_extreme = [&](auto pick) {
        Scene stage{.camera = scene.camera, .pools = scene.pools, .layers = scene.layers};
        for (const Track& track : animation.tracks()) {
            const std::string_view of = track.item.section->key;
            if (of == "camera" || of == "pool" || of == "layer")
                track.item.set(stage, *track.parameter, value_of(extreme_of(track, pick)));
        }
        for (const PoolDef& pool : stage.pools) join(sight, Bounds{pool.x_range(), pool.y_range()});
        const Camera camera = camera_of(stage, aspect);
        join(centres, Bounds::around(camera.center, Vec2(0)));
        widest = std::max(widest, camera.width);
    };
    look_at_extreme([](auto a, auto b) { return glm::min(a, b); });
    look_at_extreme([](auto a, auto b) { return glm::max(a, b); });
    join(sight, Bounds::around(centres->centre(),
                               (centres->size() + Vec2(widest, widest / aspect)) / 2.0));
    return *sight;
}

void outlast(Burst& burst, Bounds sight) {
    const glsl::BurstRecord& record = burst.record;
    // The article's rule sets its own life, a bubble's is its way up, and a short span means that
    // none can miss its pool.
    if (record.shape == glsl::shape_even || record.shape == glsl::shape_bubble ||
        burst.span < record.lifetime)
        return;
    glsl::Droplet highest{};
    highest.velocity.y = static_cast<float>(fastest_toward(record, 0));
    const double carried = length(Vec2(record.carry));
    const double slowest = std::max(record.slowest - carried, carried - record.fastest);
    const double farthest =
        length(glm::abs(burst.origin() - sight.centre()) + sight.size() / 2.0) + record.width;
    const auto gone_by = [&](double life) {
        // It shrinks away at the end of its life, and its tail comes after it.
        const auto seconds = static_cast<float>(life - 0.25);
        if (seconds <= 0) return false;
        const double height = glsl::fly(highest, record.gravity, record.drag, seconds).position.y;
        return burst.origin().y + height + burst.largest_radius() < sight.y.min ||
               (record.gravity == 0 && record.drag == 0 && slowest * seconds > farthest);
    };
    if (gone_by(record.lifetime)) return;
    const bool sinks = record.gravity > 0 || highest.velocity.y < 0;
    if (!sinks && !gone_by(longest_droplet_life)) return;
    double life = record.lifetime;
    while (life < longest_droplet_life && !gone_by(life)) life = 1.1 * life + 0.01;
    life = std::min(life, longest_droplet_life);
    burst.span += life - record.lifetime;
    burst.record.lifetime = static_cast<float>(life);
}

}  // namespace springwater
