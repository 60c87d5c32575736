#pragma once

#include <algorithm>
#include <list>
#include <memory>
#include <span>
#include <vector>

#include "sim/bodies/buoyancy.h"
#include "sim/bodies/wake.h"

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

    BodyId add(const BodyDesc& desc, std::span<const Pool> pools);
    void remove(BodyId id);
    Body& operator[](BodyId id) { return *std::ranges::find(bodies_, id, &Body::id); }
    const Body& operator[](BodyId id) const { return *std::ranges::find(bodies_, id, &Body::id); }

    /// Follows a change in where the pools are, or in what holds bodies up. It wakes them all.
    void enclose(std::span<const Pool> pools);
    void step(std::span<const Pool> pools, double gravity, double tick_rate);
    /// Lets the bodies' last step act on the water. The hits last until the next call.
    std::span<const Hit> disturb(std::span<Pool> pools, double tick_rate);

    void grab(HandId hand, BodyId id, Vec2 point);
    /// False if the hand holds nothing.
    bool pull(HandId hand, Vec2 point);
    void let_go(HandId hand);

    /// In the order that they appeared.
    const std::list<Body>& all() const { return bodies_; }

    bool any_held() const { return !holds_.empty(); }
    /// Box2D's contacts cannot be copied, so bodies that are restored do not move quite as those
    /// that were saved would have. Both must be restored for them to agree. None may be held.
    std::vector<BodySnapshot> snapshot() const;
    void restore(std::span<const BodySnapshot> snapshots, std::span<const Pool> pools);

private:
    struct Hold {
        HandId hand;
        const Body* body = nullptr;
        b2MouseJoint* joint = nullptr;  ///< Owned by the body's region.
    };

    Region& region_for(Vec2 position, std::span<const Pool> pools);
    void float_all(std::span<const Pool> pools, FloatStep step);

    std::vector<std::unique_ptr<Region>> regions_;
    std::list<Body> bodies_;  ///< After the regions, which they must not outlive.
    std::uint64_t added_ = 0;
    std::vector<Hold> holds_;
    std::vector<Contour> contours_;
    TriggerScan scan_;
    Wake wake_;
    std::vector<Hit> hits_;
};

}  // namespace springwater
