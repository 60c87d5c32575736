#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "scene/scene.h"
#include "world/bodies.h"
#include "world/sources.h"
#include "world/stir.h"
#include "world/tracers.h"

namespace springwater {

/// A scene in motion, one fixed tick at a time. It needs no GL.
class World {
public:
    explicit World(Scene scene);

    void tick();

    /// Carries on under changed settings. The scene may have gained pools, but not lost any.
    void retune(Scene scene);

    // Live play. Each is felt in the next tick.
    void splash(std::size_t pool, const Splash& splash);
    /// Puts a finger in the water, or moves the one that is there.
    void stir(Vec2 cursor, double width);
    void stop_stirring() { stir_.reset(); }
    /// False if there are as many bodies as the limit allows.
    bool drop(const BodyDef& body) { return bodies_.drop(body, scene_, pools_, now_); }
    /// Takes hold of the body at a point, or moves the one that is held.
    void grab(Vec2 point) { bodies_.grab(point); }
    void let_go() { bodies_.let_go(); }
    /// Removes the body at a point until the scene starts again. False if there is none.
    bool remove_body_at(Vec2 point) { return bodies_.remove_at(point); }

    const Scene& scene() const { return scene_; }
    Tick now() const { return now_; }
    double tick_seconds() const { return 1 / scene_.tick_rate; }
    /// Seconds on the clock of the light's patterns, at `phase` of the last tick. It slows to a
    /// stop as the water calms, so a still scene is a still picture.
    double shimmer(double phase) const { return shimmer_ - (1 - phase) * shimmer_step_; }
    std::span<const Pool> pools() const { return pools_; }
    const std::list<Body>& bodies() const { return bodies_.all(); }
    /// The bursts that began in the last tick.
    std::span<const Burst> new_bursts() const { return new_bursts_; }

private:
    struct LiveSplash {
        std::size_t pool = 0;
        Splash splash;
    };

    void start_due_splashes();
    void obey_the_user();
    void hit(std::size_t pool, const Splash& splash, std::optional<int> droplets, RandomKey key);
    void throw_spray(const Hit& hit);
    void move_bodies();
    void land_droplets();
    void advance_shimmer();
    void throw_droplets(const auto& cause);
    std::vector<Wave> waves_on(const PoolDef& pool) const;

    Scene scene_;
    Tick now_ = 0;
    double shimmer_ = 0;
    double shimmer_step_ = 0;
    std::vector<Pool> pools_;
    std::vector<std::size_t> upcoming_;  ///< The scene's splashes still to come, the next last.
    std::vector<LiveSplash> live_splashes_;
    std::optional<Stir> stir_;
    Bodies bodies_;
    Sources sources_;
    Tracers tracers_;
    std::vector<Burst> new_bursts_;
};

}  // namespace springwater
