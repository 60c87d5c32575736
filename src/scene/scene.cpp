#include "scene/scene.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace springwater {

Scene::Scene() : pools(1) {}
Scene::Scene(std::vector<PoolDef> its_pools) : pools(std::move(its_pools)) {}
Scene::Scene(const Scene&) = default;
Scene::Scene(Scene&&) noexcept = default;
Scene& Scene::operator=(const Scene&) = default;
Scene& Scene::operator=(Scene&&) noexcept = default;
Scene::~Scene() = default;
bool Scene::operator==(const Scene&) const = default;

Tick Scene::tick_at(double time) const {
    return round_half_up(time * tick_rate);
}

TickSpan Scene::life_of(const BodyDef& body) const {
    return {tick_at(body.time),
            body.lifetime ? tick_at(body.time + *body.lifetime) : std::numeric_limits<Tick>::max()};
}

Camera camera_of(const Scene& scene, double aspect) {
    for (const LayerDef& layer : scene.layers) {
        if (!layer.fit_camera || !layer.image) continue;
        return {layer.position, std::min(layer.extent().x, layer.extent().y * aspect)};
    }
    std::optional<Bounds> water;
    for (const PoolDef& pool : scene.pools) join(water, pool.shape().bounds());
    auto [across, up] = water.value_or(PoolShape().bounds());
    up.max += std::clamp(0.3 * across.size(), 3.0, 6.0);
    constexpr double margin = 1.1;
    return {scene.camera.center.value_or(Vec2(across.middle(), up.middle())),
            scene.camera.width.value_or(margin * std::max(across.size(), up.size() * aspect))};
}

std::int64_t round_half_up(double value) {
    return static_cast<std::int64_t>(std::floor(value + 0.5 + 1e-9));
}

std::vector<Wave> waves_on(const Scene& scene, const PoolDef& pool, double level, double lap) {
    // The wind's waves are there even in a calm, so that the scene's own keep their places.
    std::vector<Wave> waves = wind_waves(pool.wind, scene.key().with("wind").with(level));
    for (Wave& wave : waves) {
        // One that a short lap hurries along is lowered to match, or a breeze would become a gale.
        if (lap > 0)
            wave.amplitude *= std::min(1.0, 1.5 * wave.speed / closed_over(wave, lap).speed);
    }
    for (const WaveDef& def : scene.waves) {
        if (pool.answers_to(def.pool)) waves.push_back(def.wave);
    }
    for (Wave& wave : waves) {
        if (lap > 0) wave = closed_over(wave, lap);
    }
    return waves;
}

}  // namespace springwater
