#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "playback/gestures.h"
#include "scene/keyframes/animation.h"
#include "sim/bodies/bodies.h"
#include "sim/spray/sources.h"
#include "sim/spray/tracers.h"
#include "sim/water/stir.h"

namespace springwater {

/// A scene in motion, one fixed tick at a time. It needs no GL.
class World {
    /// All that lasts from tick to tick, but for the bodies.
    struct State {
        Clock clock;
        Tick quiet_from = 0;
        double shimmer = 0;
        double shimmer_step = 0;
        std::vector<Pool> pools;
        Gestures gestures;
        Sources sources;
        Tracers tracers;
    };

public:
    /// A moment that the world can go back to, and from which it plays on exactly as it did.
    struct Checkpoint {
        State state;
        std::vector<BodySnapshot> bodies;

        Tick tick() const { return state.clock.now; }
        /// From this tick on, no droplet that was thrown before the checkpoint can be seen.
        Tick quiet_from() const { return state.quiet_from; }
        std::size_t bytes() const;
    };

    /// Checkpoints can be made at multiples of this many ticks.
    static constexpr Tick checkpoint_interval = 128;

    explicit World(Scene scene, Playback playback = {});

    void tick();
    /// Carries on under changed settings. The scene may have gained pools, but not lost any. What
    /// has not changed is left exactly as it is.
    void retune(Scene scene);
    /// For a view that is not the scene's camera: see Playback. True if drops last longer from now
    /// on. The motion is the same either way.
    bool see_down_to(double y);

    /// The one that the last tick made, if it made one. It is gone after this call.
    std::optional<Checkpoint> take_checkpoint() { return std::exchange(checkpoint_, std::nullopt); }
    void make_checkpoints() { makes_checkpoints_ = true; }
    /// The checkpoint must be of the scene as it is now.
    void restore(const Checkpoint& checkpoint);

    /// In a loop, droplets land in every later lap just as they do in the one that begins now.
    void repeat_landings() {
        state_.tracers.repeat_after(static_cast<std::size_t>(state_.clock.lap));
    }
    /// And every later lap starts from the surface as it is now. This takes away the last trace of
    /// difference between laps, which a hard edge in pixel art would show.
    void repeat_surface() { settled_pools_ = state_.pools; }
    void moor_bodies() { bodies_.moor(); }

    // Live play. Each is felt in the next tick.
    void splash(std::size_t pool, const Splash& splash);
    /// Puts a finger in the water, or moves the one that is there.
    void stir(Vec2 cursor, double width);
    void stop_stirring() { stir_.reset(); }
    /// False if there are as many bodies as the limit allows.
    bool drop(const BodyDef& body);
    /// Takes hold of the body at a point, or moves the one that is held.
    void grab(Vec2 point);
    void let_go() { bodies_.let_go(Hand()); }
    /// Removes the body at a point until the scene starts again. False if there is none.
    bool remove_body_at(Vec2 point);
    /// Whether any of those has made it differ from a replay of its scene.
    bool improvised() const { return improvised_; }

    /// With the values that its keyframes give it now.
    const Scene& scene() const { return scene_; }
    /// Gives scene() the values of a moment within the last tick, for drawing. No tick feels it.
    void show_phase(double phase) { animation_.apply(scene_, scene_ticks(phase)); }
    const Animation& animation() const { return animation_; }
    Tick now() const { return state_.clock.now; }
    Clock clock() const { return state_.clock; }
    Tick quiet_from() const { return state_.quiet_from; }
    double tick_seconds() const { return 1 / scene_.tick_rate; }
    /// Where in the scene `phase` of the last tick is, in ticks.
    double scene_ticks(double phase) const;
    /// Seconds on the clock of the light's patterns, at `phase` of the last tick. It slows to a
    /// stop as the water calms, so a still scene is a still picture.
    double shimmer(double phase) const;
    std::span<const Pool> pools() const { return state_.pools; }
    const std::list<Body>& bodies() const { return bodies_.all(); }
    /// The bursts that began in the last tick.
    std::span<const Burst> new_bursts() const { return new_bursts_; }

private:
    struct LiveSplash {
        std::size_t pool = 0;
        Splash splash;
    };

    Surroundings around() const { return {scene_, animation_, state_.pools, state_.clock}; }
    void pose_scene() { animation_.apply(scene_, static_cast<double>(state_.clock.in_scene())); }
    Bounds sight() const;
    std::vector<Wave> waves_of(std::size_t pool) const;
    void follow_keyframes(Tick before);
    void renew_bodies();
    void start_due_splashes();
    void obey_the_user();
    void play_gestures();
    void hit(std::size_t pool, const Splash& splash, std::optional<int> droplets, RandomKey key);
    void throw_spray(const Hit& hit);
    void move_bodies();
    void land_droplets();
    void advance_shimmer();
    void throw_droplets(const auto& cause);

    Scene scene_;
    Playback playback_;
    Animation animation_;
    Bounds in_sight_;  ///< Of the scene's own camera.
    Schedule splashes_;
    Schedule gestures_;
    std::vector<double> levels_;  ///< Each pool's `top` before any keyframe.

    State state_;
    Bodies bodies_;
    std::vector<Burst> new_bursts_;
    bool makes_checkpoints_ = false;
    std::optional<Checkpoint> checkpoint_;
    std::vector<Pool> settled_pools_;

    std::vector<LiveSplash> live_splashes_;
    std::optional<Stir> stir_;
    bool improvised_ = false;
};

}  // namespace springwater
