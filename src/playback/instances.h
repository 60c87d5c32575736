#pragma once

#include "playback/script.h"
#include "sim/world.h"

namespace springwater {

/// A body in the World, and the event that put it there. In a loop, one event can have several.
struct Instance {
    BodyId id{};
    EventId event;
    Tick end = 0;  ///< It is gone from the step that leaves this tick.
};

/// Keeps a World's bodies in step with a script's: their arrivals, keyframes, edits and departures.
class Instances {
public:
    /// Adds and removes those whose time it is. A second call in one tick does nothing.
    void admit(Script& script, World& world);
    /// For one whose time to be admitted has passed.
    void add(EventId event, Script& script, World& world);
    /// False if there is none at that point.
    bool remove_at(Vec2 point, const Script& script, World& world);

    /// Before a step: sends those with a path to where it is next.
    void drive(const Script& script, World& world) const;
    /// Tells the World which body holds each pool.
    void contain(const Script& script, World& world) const;
    /// After a step, which left the tick `before`.
    void follow_keyframes(Tick before, Script& script, World& world) const;
    /// A body whose start was edited starts again, one whose other settings were carries on, and
    /// one that was added appears if its time has come.
    void follow_edit(const Script& before, Script& after, World& world);
    /// The live bodies have been added to the scene, after the `own` that it had.
    void follow_take(std::size_t own);

    /// In the same order as the World's bodies.
    std::span<const Instance> all() const { return all_; }
    /// The one that shows at a point.
    std::optional<BodyId> pick(Vec2 point, const Script& script, const World& world,
                               std::optional<BodyType> type = {}) const;

private:
    void remove_if(World& world, auto condition);

    std::vector<Instance> all_;
    Tick admitted_ = -1;  ///< The last tick whose arrivals have been added.
};

}  // namespace springwater
