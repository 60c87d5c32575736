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
        Scene stage(scene.pools);
        stage.camera = scene.camera;
        stage.layers = scene.layers;
        for (const Track& track : animation.tracks()) {
            const ItemKind of = track.item.kind();
            if (of == ItemKind::camera || of == ItemKind::pool || of == ItemKind::layer)
                track.item.set(stage, *track.parameter, value_of(extreme_of(track, pick)));
        }
        for (const PoolDef& pool : stage.pools) join(sight, pool.shape().bounds());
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

}  // namespace springwater
