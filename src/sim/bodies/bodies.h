#pragma once

#include <list>
#include <memory>
#include <span>
#include <vector>

#include "scene/keyframes/animation.h"
#include "sim/bodies/buoyancy.h"
#include "sim/bodies/wake.h"
#include "sim/clock.h"

class b2MouseJoint;

namespace springwater {

/// The rest of the World, as its bodies see it.
struct Surroundings {
    const Scene& scene;
    const Animation& animation;
    std::span<const Pool> pools;
    Clock clock;
};

/// Whose hand holds a body: one of the scene's gestures, or with none, the mouse.
using Hand = std::optional<std::size_t>;

/// All the bodies of a World: their comings and goings, their floating and their splashes.
class Bodies {
public:
    Bodies();
    ~Bodies();
    Bodies(Bodies&& other) noexcept;
    Bodies& operator=(Bodies&& other) noexcept;
    Bodies(const Bodies&) = delete;
    Bodies& operator=(const Bodies&) = delete;

    /// Follows a change of scene. A body whose start was edited starts again, one whose other
    /// settings were carries on, and one that was added appears if its time has come.
    void retune(std::span<const BodyDef> before, const Surroundings& around);
    /// Follows what keyframes have changed in the scene's bodies.
    void animate(const Scene& scene);
    /// Follows a change in where the pools are, or in what holds bodies up. It wakes them all.
    void enclose(std::span<const Pool> pools);
    /// Adds and removes the bodies whose time it is, for the step that leaves the clock's tick.
    void come_and_go(const Surroundings& around);
    void step(const Surroundings& around);
    /// From now on, a slack line draws each loose body that never leaves back to where it is.
    void moor();
    /// Lets the bodies' last step act on the water. The hits last until the next call.
    std::span<const Hit> disturb(std::span<Pool> pools, double tick_rate);

    // Live play.
    /// False if there are as many bodies as the limit allows.
    bool drop(const BodyDef& def, const Surroundings& around);
    /// Takes hold of the nearest loose body at a point, or moves the one that is held.
    void grab(Hand hand, Vec2 point);
    void let_go(Hand hand);
    /// False if no body is there.
    bool remove_at(Vec2 point);

    /// In the order that they appeared.
    const std::list<Body>& all() const { return bodies_; }

    bool any_held() const { return !holds_.empty(); }
    /// Box2D's contacts cannot be copied, so bodies that are restored do not move quite as those
    /// that were saved would have. Both must be restored for them to agree. None may be held.
    std::vector<BodySnapshot> snapshot() const;
    void restore(std::span<const BodySnapshot> snapshots, const Surroundings& around);

private:
    struct Hold {
        Hand hand;
        const Body* body = nullptr;
        b2MouseJoint* joint = nullptr;  ///< Owned by the body's region.
    };

    void add(const BodyDef& def, std::optional<std::size_t> index, const Surroundings& around);
    void drive(const Surroundings& around);
    void remove_if(auto condition);
    Region& region_for(Vec2 position, std::span<const Pool> pools);
    const Body* nearest_at(Vec2 point, bool loose_only) const;
    void float_all(std::span<const Pool> pools, FloatStep step);

    std::vector<std::unique_ptr<Region>> regions_;
    std::list<Body> bodies_;  ///< After the regions, which they must not outlive.
    Schedule arrivals_;
    Tick admitted_ = -1;  ///< The last tick whose arrivals have been added.
    std::vector<Hold> holds_;
    std::vector<Contour> contours_;
    TriggerScan scan_;
    Wake wake_;
    std::vector<Hit> hits_;
};

}  // namespace springwater
