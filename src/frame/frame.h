#pragma once

#include <optional>
#include <span>

#include "frame/spray_look.h"
#include "scene/scene.h"
#include "sim/flow/ribbons.h"
#include "sim/flow/shoreline.h"
#include "sim/water/foam.h"
#include "sim/water/pool_shape.h"
#include "sim/water/resample.h"

namespace springwater {

/// A pool at one moment.
struct PoolFrame {
    PoolShape shape;
    /// Of its nodes, above its level. They are evenly spaced from one end to the other.
    std::span<const float> heights;
    const Foam& foam;
    std::size_t trigger_count = 0;     ///< The equal spans in which it feels bodies enter.
    bool endless = false;              ///< It repeats sideways for ever.
    const Shoreline* shore = nullptr;  ///< Where it is wet, if it flows or is among ground.
    std::optional<BodyId> container;
    /// How far its current has gone to the right; in a loop, how far it goes in a whole lap.
    double carried = 0;

    std::size_t edge_count() const { return heights.size() - 1; }
    double spacing() const { return shape.width() / static_cast<double>(edge_count()); }
    double node_x(std::size_t node) const {
        return shape.extent().min +
               shape.width() * static_cast<double>(node) / static_cast<double>(edge_count());
    }
    /// Above its level, `along` from its left end. Beyond an end it is the end's.
    float height_at(double along) const { return sample_linear(heights, along / spacing()); }
    /// The same without the waves.
    float level_at(double along) const {
        return shore != nullptr ? shore->level[shore->grid.at(along)] : 0;
    }
    /// If it is endless, the x between its ends that stands for this one.
    double wrapped(double x) const { return endless ? shape.wrapped(x) : x; }
    double surface_at(double x) const { return shape.level() + height_at(x - shape.extent().min); }
};

/// A body at one moment.
struct BodyFrame {
    const BodyDef& def;  ///< For its look. Where it is now is in `pose`.
    /// Its place in the scene's list; one dropped by the mouse has none.
    std::optional<std::size_t> index;
    Pose pose;
    std::span<const Contour> outline;  ///< About its position, before it is turned.
    Bounds bounds;                     ///< Of `outline`.
    double reach = 0;                  ///< No part of it is further than this from its position.
    bool moves = false;
    BodyId id{};
    const Picture* cel = &def.sprite;  ///< What its sprite shows now.
    bool turned = false;               ///< Its path has it face the other way.
    /// How many times keyframes have made it jump. It did not pass between where it was before one
    /// and where it was after.
    std::size_t jumps = 0;

    double area() const { return moments_of(outline).area; }
    bool contains(Vec2 point) const {
        return encloses(outline, rotated(point - pose.position, direction(-pose.angle)));
    }
};

/// One moment of a playing scene: all that is drawn, but for the droplets (see TickListener). It
/// only points at what it describes, so it is good until the scene next plays on or changes.
struct Frame {
    const Scene& scene;  ///< As its keyframes have it at this moment.

    double time = 0;  ///< Seconds into the scene, or into this lap of a loop.
    double lap = 0;   ///< The seconds in one lap, or 0 if it does not loop.
    /// Seconds on the clock of the light's patterns. It slows to a stop as the water calms.
    double shimmer = 0;
    Tick tick = 0;  ///< The last that was simulated: the first at or after this moment.
    double tick_seconds = 0;
    /// How far the moment lies from the tick before the last (0) to the last (1).
    double phase = 1;

    std::span<const PoolFrame> pools;  ///< One for each of the scene's.
    std::span<const BodyFrame> bodies;
    std::span<const SprayLook> sprays;
    std::span<const Blocker> blockers;  ///< The bodies that block water, at this moment.
    const Ribbons& ribbons;

    /// The same moment of a scene that differs only in how it is drawn.
    Frame of(const Scene& other) const {
        return {other, time,  lap,    shimmer, tick,     tick_seconds,
                phase, pools, bodies, sprays,  blockers, ribbons};
    }

    /// Seconds by which the moment is before the last tick.
    double lag() const { return (1 - phase) * tick_seconds; }
};

/// What droplets need to know of one tick.
struct TickReport {
    Tick tick = 0;  ///< How many are finished, with this one.
    double tick_rate = 0;
    /// Nothing will be drawn before this tick, so bursts that are over by then may be skipped.
    Tick first_drawn = 0;
    std::span<const Burst> bursts;     ///< Those that began in it.
    std::span<const PoolFrame> pools;  ///< As it left them.
    std::span<const Blocker> blockers;
};

/// Keeps the droplets of a playing scene. The simulation only throws them, and no Frame holds them.
class TickListener {
public:
    virtual ~TickListener() = default;

    virtual void on_tick(const TickReport& report) = 0;
    /// The next tick will not follow from the last, so the droplets so far are void.
    virtual void on_jump() = 0;
};

}  // namespace springwater
