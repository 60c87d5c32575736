#pragma once

#include <map>
#include <ranges>

#include "playback/performance.h"
#include "scene/keyframes/animation.h"

namespace springwater {

/// A splash, a body or a gesture: its place in the scene's list, or if it is live, in the
/// performance's.
struct EventId {
    std::size_t index = 0;
    bool live = false;
};

/// All that there is to play: a scene, and what the artist has performed on top of it.
class Script {
    using Schedule = std::multimap<Tick, EventId>;

    static auto due(const Schedule& schedule, Tick tick) {
        const auto [first, end] = schedule.equal_range(tick);
        return std::ranges::subrange(first, end) | std::views::values;
    }

public:
    /// It starts posed at `tick`, bodies and all.
    Script(Scene scene, Performance performance, Tick tick);

    /// As it was given.
    const Scene& scene() const { return scene_; }
    const Performance& performance() const { return performance_; }
    const Animation& animation() const { return animation_; }

    /// The scene as its keyframes have it, in whatever a tick reads. Its bodies are posed one at a
    /// time, so that those that have gone or are yet to come cost nothing.
    const Scene& posed() const { return posed_; }
    /// Poses all but the bodies. True if that changed anything.
    bool pose(Tick tick);
    /// Returns the tracks that it has.
    std::span<const Track> pose_body(EventId body, Tick tick);
    /// The shape that keyframes ease a pool to by the next tick, if they do. Steps are left out.
    std::optional<PoolShape> glide_of(PoolIndex pool) const;
    std::span<const Track> tracks_of(EventId body) const;

    const SplashDef& splash(EventId id) const {
        return (id.live ? performance_.splashes : posed_.splashes)[id.index];
    }
    const BodyDef& body(EventId id) const {
        return (id.live ? performance_.bodies : posed_.bodies)[id.index];
    }
    const GestureDef& gesture(EventId id) const {
        return (id.live ? performance_.gestures : posed_.gestures)[id.index];
    }

    // Those that begin at a tick, in the order of their lists: the scene's, and then the live ones.
    auto splashes_at(Tick tick) const { return due(splashes_, tick); }
    auto bodies_at(Tick tick) const { return due(bodies_, tick); }
    auto gestures_at(Tick tick) const { return due(gestures_, tick); }

    // These add to the performance.
    void add(SplashDef splash, std::optional<PoolIndex> struck);
    EventId add(BodyDef body);
    EventId add(GestureDef gesture);
    void extend(EventId gesture, Vec2 cursor) {
        performance_.gestures[gesture.index].path.push_back(cursor);
    }

private:
    EventId append(auto& list, auto event, Schedule& schedule);

    Scene scene_;
    Performance performance_;
    Scene posed_;
    Animation animation_;
    std::vector<std::size_t> felt_;  ///< The tracks that pose() follows.
    Tick posed_at_;
    Schedule splashes_;
    Schedule bodies_;
    Schedule gestures_;
};

}  // namespace springwater
