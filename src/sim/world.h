#pragma once

#include <map>

#include "sim/bodies/bodies.h"
#include "sim/clock.h"
#include "sim/ground/blocker.h"
#include "sim/spray/sources.h"
#include "sim/spray/tracers.h"
#include "sim/spray/trail.h"
#include "sim/water/stir.h"

namespace springwater {

struct WorldDesc {
    double tick_rate = 50;  ///< Steps a second. The springs' constants are per step.
    double gravity = 9.81;  ///< On bodies. Sources and spray have their own.
    Tick lap = 0;           ///< If not 0, sources and random numbers repeat after this many steps.
    RandomKey key;          ///< Of the spray from stirring.
};

/// What happened in one step.
struct Events {
    std::vector<Hit> hits;      ///< Whatever struck a surface, but for drops.
    std::vector<Burst> bursts;  ///< Droplets that were thrown. They are the caller's to draw.
    std::vector<Dive> dives;
};

/// Water, bodies and sources, one fixed step at a time. It knows nothing of files, keyframes or
/// pictures: see docs/embedding.md. Whatever it is told is felt in the next step, and the same
/// calls always give the same motion.
class World {
    /// All that lasts from step to step, but for the bodies.
    struct State {
        WorldDesc desc;
        Tick now = 0;
        std::vector<Pool> pools;
        std::vector<Blocker> blockers;
        std::vector<std::optional<BodyId>> containers;  ///< One for each pool.
        Sources sources;
        std::vector<DrainDesc> drains;
        Streams streams;
        Tracers tracers;
        std::map<HandId, Stir> stirs;
    };

public:
    /// A moment to go back to.
    struct Snapshot {
        State state;
        Bodies::State bodies;

        std::size_t bytes() const;
    };

    explicit World(WorldDesc desc = {}) : state_{desc} {}
    void retune(WorldDesc desc);

    /// The events last until the next step.
    const Events& step();

    /// A world holds up to limits::pools, and never loses one.
    PoolIndex add_pool(PoolDesc desc);
    /// Its waves carry on. A floor or a wall that jumps takes along the bodies in its way.
    void retune_pool(PoolIndex pool, PoolDesc desc);
    /// Says what shape it will be given after the next step. Its floor and walls glide there during
    /// the step, and so push bodies as moving things do.
    void glide_pool(PoolIndex pool, const PoolShape& next) { bodies_.glide(pool, next); }
    /// Gives a pool that is `contained` its container: a body that blocks water, and whose outline
    /// has a hollow. It is filled when it first has one, and spills if it loses it.
    void contain(PoolIndex pool, std::optional<BodyId> body);
    /// Pools meet the ground in each step. This makes them do so now, for a paused picture.
    void meet_ground();
    /// See Pool::refresh().
    void refresh_pool(PoolIndex pool) { state_.pools[pool].refresh(); }
    /// `droplets` is an exact number to throw, in place of the pool's rule.
    void splash(PoolIndex pool, Splash splash, RandomKey key = {},
                std::optional<int> droplets = {});

    /// Replaces them all. They are aimed at the pools as those are now, so call it again when a
    /// pool has moved.
    void set_sources(std::span<const SourceDesc> sources);
    void set_drains(std::vector<DrainDesc> drains) { state_.drains = std::move(drains); }

    BodyId add_body(const BodyDesc& desc) { return bodies_.add(desc, pools()); }
    void remove_body(BodyId body) { bodies_.remove(body); }
    void retune_body(BodyId body, const Matter& matter) { bodies_[body].retune(matter); }
    /// Sets a driven body moving, so that it has this pose after the next step.
    void drive_body(BodyId body, Pose pose) { bodies_[body].target = pose; }
    /// Puts a driven body there at once. It takes along those in its way, and gives them no speed.
    void jump_body(BodyId body, Pose pose) { bodies_.jump(body, pose); }
    /// Puts any body there at once, and leaves the others be.
    void place_body(BodyId body, Pose pose) { bodies_[body].jump_to(pose); }

    /// Has a body take a footstep in whatever pools it stands in. `strength` is usually 1.
    void tread(BodyId body, double strength) { bodies_[body].footstep = {strength}; }

    /// Puts a finger in the water, or moves the one that is there.
    void stir(HandId hand, Vec2 cursor, double width);
    /// Takes hold of a loose body, at a point in the world.
    void grab(HandId hand, BodyId body, Vec2 point) { bodies_.grab(hand, body, point); }
    /// Draws what the hand holds toward a point. False if it holds nothing.
    bool pull(HandId hand, Vec2 point) { return bodies_.pull(hand, point); }
    /// Ends a stir or a hold.
    void let_go(HandId hand);

    // For closing a loop.

    /// Droplets land in every later lap just as they do in the one that begins now.
    void repeat_landings() { state_.tracers.repeat_after(static_cast<std::size_t>(desc().lap)); }
    /// Every later lap starts from the surface as it is now. This takes away the last trace of
    /// difference between laps, which a hard edge in pixel art would show.
    void repeat_surface() { settled_ = {state_.pools, state_.streams}; }
    /// From now on, a slack line draws a loose body back to where it is.
    void moor_body(BodyId body) { bodies_[body].mooring = bodies_[body].pose(); }

    /// Box2D cannot be copied, so a world that is restored has a new one. This gives the world a
    /// new one too. After it, the world and one restored from snapshot() move exactly alike.
    void renew() { bodies_.renew(); }
    Snapshot snapshot() const { return {state_, bodies_.state()}; }
    void restore(const Snapshot& snapshot);

    const WorldDesc& desc() const { return state_.desc; }
    Clock clock() const { return {state_.now, desc().lap}; }
    std::span<const Pool> pools() const { return state_.pools; }
    /// In the order that they were added. Adding or removing one moves the others in memory.
    std::span<const Body> bodies() const { return bodies_.all(); }
    const Streams& streams() const { return state_.streams; }
    /// The body that holds a pool, if it is there.
    const Blocker* container_of(PoolIndex pool) const;
    /// The bodies that block water, as the last step left them.
    std::span<const Blocker> blockers() const { return state_.blockers; }
    const Body& body(BodyId id) const { return bodies_[id]; }

private:
    struct PendingSplash {
        Splash splash;
        Hit hit;
    };

    void make_splashes();
    void move_stirs();
    void move_bodies();
    void lay_ground();
    void move_pools();
    void run_drains();
    void move_streams();
    void let_dry(Body& body);
    void note_dive(const Body& body);
    void throw_spray(const Hit& hit);
    void land_droplets();

    State state_;
    Bodies bodies_;
    std::vector<PendingSplash> splashes_;
    std::optional<std::pair<std::vector<Pool>, Streams>> settled_;
    std::vector<Displacement> displacements_;
    Events events_;
};

}  // namespace springwater
