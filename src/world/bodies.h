#pragma once

#include <list>
#include <memory>
#include <span>
#include <vector>

#include "world/buoyancy.h"
#include "world/wake.h"

class b2MouseJoint;

namespace springwater {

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
    void retune(std::span<const BodyDef> before, const Scene& scene, std::span<const Pool> pools,
                Tick now);

    /// Adds and removes the bodies whose time it is, for the step that leaves tick `now`.
    void come_and_go(const Scene& scene, std::span<const Pool> pools, Tick now);
    void step(const Scene& scene, std::span<const Pool> pools);
    /// Lets the bodies' last step act on the water. The hits last until the next call.
    std::span<const Hit> disturb(std::span<Pool> pools, double tick_rate);

    // Live play.
    /// False if there are as many bodies as the limit allows.
    bool drop(const BodyDef& def, const Scene& scene, std::span<const Pool> pools, Tick now);
    /// Takes hold of the nearest loose body at a point, or moves the one that is held.
    void grab(Vec2 point);
    void let_go();
    /// False if no body is there.
    bool remove_at(Vec2 point);

    /// In the order that they appeared.
    const std::list<Body>& all() const { return bodies_; }

private:
    void add(const BodyDef& def, std::optional<std::size_t> index, const Scene& scene,
             std::span<const Pool> pools);
    void remove_if(auto condition);
    Region& region_for(Vec2 position, std::span<const Pool> pools);
    const Body* nearest_at(Vec2 point, bool loose_only) const;
    void float_all(std::span<const Pool> pools, FloatStep step);

    std::vector<std::unique_ptr<Region>> regions_;
    std::list<Body> bodies_;             ///< After the regions, which they must not outlive.
    std::vector<std::size_t> upcoming_;  ///< The scene's bodies still to come, the next last.
    const Body* held_ = nullptr;
    b2MouseJoint* hand_ = nullptr;  ///< Owned by the held body's region.

    std::vector<Loop> loops_;
    TriggerScan scan_;
    Wake wake_;
    std::vector<Hit> hits_;
};

}  // namespace springwater
