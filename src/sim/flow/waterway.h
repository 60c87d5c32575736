#pragma once

#include <map>

#include "sim/flow/shallow_water.h"
#include "sim/flow/shifting.h"
#include "sim/flow/shore.h"
#include "sim/water/pool_desc.h"

namespace springwater {

/// The columns of a pool that is this wide. They do not follow its node density, or its motion
/// would.
Grid grid_across(double width, bool contained);

/// Liquid that has left a pool in the last tick, in the world.
struct Spill {
    Vec2 position{0};  ///< Of its underside if it went over a brink, and otherwise of its middle.
    Vec2 velocity{0};
    Vec2 carried{0};  ///< The part of that which is its container's.
    double volume = 0;
    double thickness = 0;
    std::optional<Brink> brink;
};

/// The area that a body takes up in a pool, and where.
struct Displacement {
    double x = 0;
    double area = 0;
};

/// What a container's liquid adds to it.
struct Cargo {
    double mass = 0;
    Vec2 centre{0};
    Vec2 weight{0};  ///< The force with which it presses on the container.
};

/// What lies under the springs of a pool that is among ground or that flows: its bed, its level,
/// and its volume. Places are the world's.
class Waterway {
public:
    /// It is dry until it has met its ground.
    explicit Waterway(const PoolDesc& desc) : desc_(desc), shape_(desc.shape) {}
    /// A new level or volume adds its change.
    void retune(const PoolDesc& desc);
    /// Takes the ground as it is now. Until it has begun, that fills it anew.
    void meet(std::span<const Blocker> blockers, const Blocker* container);
    /// Call it before each tick. Once it has been filled, that is its start.
    void begin_tick() { begun_ = begun_ || !desc_.contained || in_container_; }
    bool begun() const { return begun_; }
    void step(double tick_rate, double gravity);
    /// Follows what has changed since the last call. True if anything has.
    bool refresh_shore();

    /// The column that takes a stream's parcel that has gone from `from` to `to`, if any does.
    std::optional<std::size_t> catcher(Vec2 from, Vec2 to, bool grounded) const;
    void pour(std::size_t column, double volume, double width, double sideways);
    /// Takes up to `volume` from over a level line, and returns what it took.
    double drain(Vec2 position, double width, double volume);
    /// Call it in each tick, with all the bodies in the liquid.
    void displace(std::span<const Displacement> bodies, double seconds);

    const PoolShape& shape() const { return shape_; }
    Vec2 origin() const { return {shape_.extent().min, shape_.level()}; }
    std::size_t column_at(double x) const { return channel_.grid().at(x - origin().x); }
    const Channel& channel() const { return channel_; }
    Shore& shore() { return shore_; }
    const Shore& shore() const { return shore_; }
    /// Of the liquid alone, without what bodies displace.
    double volume() const { return channel_.volume() - displaced_; }
    /// Of its container, smoothed.
    Vec2 velocity() const { return velocity_; }
    bool at_rest() const { return at_rest_; }
    Cargo cargo(double gravity) const;
    /// Those of the last tick.
    std::span<const Spill> spills() const { return spills_; }
    std::size_t bytes() const;

private:
    void gather(std::span<const Blocker> blockers, const Blocker* container);
    PoolShape shape_for(const Blocker* container) const;
    Ground ground() const;
    Fill fill_for(const PoolDesc& desc) const;
    void start();
    void shift(PoolShape before);
    void pour_away();
    void change_volume(double change);
    Vec2 follow_container(double seconds);
    void list_spills(double seconds);
    void stir();

    PoolDesc desc_;
    PoolShape shape_;
    std::vector<Blocker> ground_;  ///< Its container first, if it is there.
    std::vector<Blocker> last_ground_;
    bool in_container_ = false;
    Vec2 first_origin_{0};
    Channel channel_;
    ShallowWater solver_;
    Shore shore_;

    bool begun_ = false;
    bool outdated_ = true;  ///< Its bed must be cut again.
    bool changed_ = true;   ///< Since the shore last followed it.
    bool at_rest_ = true;
    double still_for_ = 0;

    Vec2 travelled_{0};     ///< By its container, since the last step.
    bool by_hand_ = false;  ///< That came from edits, which do not keep time with the ticks.
    std::optional<Vec2> own_velocity_;
    Vec2 velocity_{0};
    Vec2 acceleration_{0};

    std::map<std::size_t, double>
        displacing_;        ///< By column: the area that has been made room for.
    double displaced_ = 0;  ///< What has been added to the channel for that.
    std::vector<Slab> falling_;
    std::vector<Spill> spills_;
};

}  // namespace springwater
