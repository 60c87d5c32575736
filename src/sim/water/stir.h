#pragma once

#include <optional>

#include "sim/water/hit.h"
#include "sim/water/pool.h"

namespace springwater {

/// A finger drawn through a pool. It trails the cursor tick by tick, so its wake is smooth and the
/// same however seldom the cursor is reported.
class Stir {
public:
    Stir(PoolIndex pool, Vec2 cursor, double width)
        : pool_(pool), finger_(cursor), cursor_(cursor), width_(width) {}

    Vec2 cursor() const { return cursor_; }
    void move_to(Vec2 cursor) { cursor_ = cursor; }

    /// Pushes the surface for one tick. Returns the hit that its spray comes from, if it moved.
    std::optional<Hit> act(std::span<Pool> pools, double tick_rate);

private:
    PoolIndex pool_;
    Vec2 finger_;
    Vec2 cursor_;
    double width_;
};

}  // namespace springwater
