#pragma once

#include "playback/commands.h"
#include "playback/descriptors.h"
#include "playback/gestures.h"
#include "playback/outdated.h"

namespace springwater {

/// A scene in motion, one tick at a time. It owns the running scene, and drives a World by it. The
/// only ways in are retune(), for an edit, and perform(), for play.
class Simulation {
    /// All that lasts from tick to tick, outside the World.
    struct State {
        Instances instances;
        Gestures gestures;
        Tick quiet_from = 0;
        double shimmer = 0;
        double shimmer_step = 0;
    };

public:
    /// A moment to go back to, from which it plays on exactly as it did.
    struct Checkpoint {
        State state;
        World::Snapshot world;

        Tick tick() const { return world.state.now; }
        /// From this tick on, no droplet that was thrown before the checkpoint can be seen.
        Tick quiet_from() const { return state.quiet_from; }
    };

    /// Checkpoints can be made at multiples of this many ticks.
    static constexpr Tick checkpoint_interval = 128;

    explicit Simulation(Scene scene, Playback playback = {});

    void tick();
    /// Carries on under changed settings. The scene may have gained pools, but not lost any. What
    /// has not changed is left exactly as it is.
    Outdated retune(Scene scene);
    /// For a view that is not the scene's camera: see Playback. The motion is the same either way.
    /// True if drops that have been thrown would now last longer.
    bool see_down_to(double y);

    /// Adds it to the performance. A drop or an eraser shows at once, and the rest act in the next
    /// tick. Throws an InputError, having done nothing, if it would break a limit.
    void perform(const Command& command);
    /// Whether anything has been performed, so that it differs from a replay of its scene.
    bool improvised() const { return !script_.performance().empty(); }

    /// From here on, only what a scene can hold is performed. Nothing may have been so far.
    void begin_take();
    bool in_take() const { return in_take_; }
    /// The scene with the performance in it.
    Scene take() const { return with_performance(scene(), script_.performance(), time()); }
    /// Ends the take, and makes that the scene.
    void keep_take();

    /// One of this tick, if it is a tick for one and nothing has been performed.
    std::optional<Checkpoint> checkpoint() const;
    /// It forgets the performance, as restart() does. No edit since the checkpoint may have
    /// outdated everything.
    void restore(const Checkpoint& checkpoint);
    void restart();

    // For closing a loop: see World.
    void repeat_landings() { world_.repeat_landings(); }
    void repeat_surface() { world_.repeat_surface(); }
    /// Moors each loose body that never leaves.
    void moor_bodies();

    /// As it was given.
    const Scene& scene() const { return script_.scene(); }
    const Script& script() const { return script_; }
    /// Changes whenever scene() or its keyframes do.
    std::uint64_t revision() const { return revision_; }
    Clock clock() const { return world_.clock(); }
    Tick now() const { return clock().now; }
    Tick quiet_from() const { return state_.quiet_from; }
    /// Where in the scene `phase` of the last tick is, in ticks.
    double scene_ticks(double phase) const;
    /// Seconds on the clock of the light's patterns, at `phase` of the last tick. It slows to a
    /// stop as the water calms, so a still scene is a still picture.
    double shimmer(double phase) const;
    std::span<const Pool> pools() const { return world_.pools(); }
    std::span<const Body> bodies() const { return world_.bodies(); }
    std::span<const Blocker> blockers() const { return world_.blockers(); }
    const Streams& streams() const { return world_.streams(); }
    const Blocker* container_of(PoolIndex pool) const { return world_.container_of(pool); }
    /// One for each of bodies().
    std::span<const Instance> instances() const { return state_.instances.all(); }
    /// The bursts that began in the last tick.
    std::span<const Burst> new_bursts() const { return new_bursts_; }

private:
    /// The gesture that the artist is making.
    struct Dragging {
        EventId gesture;
        Vec2 cursor{0};
    };

    /// What a tick tells the World of, or an edit, which must show at once.
    enum class Cause : std::uint8_t { keyframes, edit };

    double time() const { return scene().time_of(now()); }
    Script replace_script(Scene scene, Performance performance);
    void forget_performance(Tick tick);
    void tune_world(Cause cause);
    void meet_ground();
    bool widen_sight();
    void take_footsteps();
    void glide_pools();
    void start_due_splashes();
    void note_bursts(const Events& events);
    void advance_shimmer();

    void carry_out(const command::Strike& strike);
    void carry_out(const command::Drop& drop);
    void carry_out(const command::Drag& drag);
    void carry_out(const command::Release& release);
    void carry_out(const command::Set& set);
    void log_cursor();

    Playback playback_;
    Script script_;
    std::uint64_t revision_ = 0;
    World world_;
    State state_;
    bool renewed_ = false;
    std::vector<Burst> new_bursts_;
    Bounds in_sight_;                    ///< Of the scene's own camera.
    Bounds sight_;                       ///< And of the view.
    double highest_cutoff_ = -HUGE_VAL;  ///< Of all the bursts so far, in any run of this scene.
    std::optional<Dragging> dragging_;
    bool in_take_ = false;
};

}  // namespace springwater
