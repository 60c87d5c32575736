#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "scene/defs/body_def.h"
#include "scene/defs/export_def.h"
#include "scene/defs/pool_def.h"
#include "scene/defs/source_defs.h"
#include "scene/defs/stage_defs.h"
#include "scene/defs/timeline_defs.h"
#include "sim/clock.h"

namespace springwater {

// What each member means is in its row of the parameter table, in scene/table.

/// The ticks from `first` up to, and not including, `end`.
struct TickSpan {
    Tick first = 0;
    Tick end = 0;

    bool contains(Tick tick) const { return tick >= first && tick < end; }
};

/// The newest scene format that this release reads, and the one that it writes.
inline constexpr int scene_format = 1;

struct CameraDef {
    std::optional<Vec2> center;
    std::optional<double> width;

    bool operator==(const CameraDef&) const = default;
};

struct SplashDef {
    std::string name;
    double time = 0;
    Splash push;       ///< Its x is in the world.
    std::string pool;  ///< Empty for every pool under x.
    std::optional<int> droplets;

    bool hits(const PoolDef& target) const {
        return target.answers_to(pool) && target.shape().spans(push.x);
    }
    bool operator==(const SplashDef&) const = default;
};

enum class Tool : std::uint8_t { splash, drop, grab, remove, fill };
enum class Toy : std::uint8_t { crate, ball, plank, rock, brick };

struct MouseDef {
    Tool tool = Tool::splash;
    Toy drop = Toy::crate;
    double strength = 0.4;
    double width = 0.4;

    bool operator==(const MouseDef&) const = default;
};

/// The document: everything that a scene file holds. Every frame follows from it and the time.
struct Scene {
    int format = scene_format;
    std::int64_t seed = 1;
    double tick_rate = 50;
    double duration = 4;
    double gravity = 9.81;
    double time_scale = 1;
    CameraDef camera;
    Background background;
    Style style;
    MouseDef mouse;
    std::vector<PoolDef> pools;
    std::vector<SplashDef> splashes;
    std::vector<BodyDef> bodies;
    std::vector<WaveDef> waves;
    std::vector<RainDef> rains;
    std::vector<DripDef> drips;
    std::vector<WaterfallDef> waterfalls;
    std::vector<FountainDef> fountains;
    std::vector<BubblesDef> bubbles;
    std::vector<DrainDef> drains;
    std::vector<LayerDef> layers;
    std::vector<KeyframeDef> keyframes;
    std::vector<GestureDef> gestures;
    ExportDef exported;

    Scene();  ///< With one pool.
    explicit Scene(std::vector<PoolDef> its_pools);
    // The usual ones. They are large, so they are compiled once, and not in each layer.
    Scene(const Scene&);
    Scene(Scene&&) noexcept;
    Scene& operator=(const Scene&);
    Scene& operator=(Scene&&) noexcept;
    ~Scene();
    bool operator==(const Scene&) const;

    /// An event at `time` acts just before the step that leaves this tick.
    Tick tick_at(double time) const;
    double time_of(Tick tick) const { return static_cast<double>(tick) / tick_rate; }
    /// What all the random numbers of the scene derive from.
    RandomKey key() const { return RandomKey().with(seed); }
    /// The ticks whose steps a body takes part in.
    TickSpan life_of(const BodyDef& body) const;
};

/// What a picture shows: a rectangle of the world, as high as the picture's shape makes it.
struct Camera {
    Vec2 center{0};
    double width = 1;

    bool operator==(const Camera&) const = default;
};

/// The scene's camera for a picture of this width-to-height ratio. What the scene leaves unset is
/// chosen to frame the pools, with room for the spray.
Camera camera_of(const Scene& scene, double aspect);

/// Rounds to the nearest whole number, halves up, even if binary arithmetic left one just short.
std::int64_t round_half_up(double value);

/// The ambient waves on one of the scene's pools: the wind's, and then the scene's own. With a
/// `lap`, in seconds, each closes over it. The wind's are picked by `level`, the pool's `top`
/// before any keyframe, so that they stay the same waves as it rises.
std::vector<Wave> waves_on(const Scene& scene, const PoolDef& pool, double level, double lap = 0);

}  // namespace springwater
