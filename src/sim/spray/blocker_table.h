#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/glsl.h"
#include "sim/ground/blocker.h"

namespace springwater {

/// The blockers as a row of texels, which the compute shader and the tracers search by the same
/// code: shared/blocker_tree.glsl. Whole numbers are held as floats. In order, it has:
///
/// - where the tree of blockers is, how many they are, and the tile's left end and width;
/// - for each outline, a tree of its sides;
/// - the tree of blockers, whose leaves are the boxes that they swept in the tick;
/// - for each of those leaves, three texels of pose, motion and where its sides are.
class BlockerTable {
public:
    /// `tile` is the part of the world that repeats sideways, if any does.
    void update(std::span<const Blocker> blockers, std::optional<Range> tile);
    std::span<const glsl::vec4> texels() const { return texels_; }

private:
    struct Shape {
        std::shared_ptr<const Outline> outline;
        std::size_t base = 0;  ///< Of its tree.
        std::size_t sides = 0;
    };
    struct Entry {
        Bounds swept;
        std::size_t blocker = 0;
    };

    void list_sides(std::span<const Blocker> blockers);
    void add_pose(const Blocker& blocker, const Shape& shape);

    std::vector<glsl::vec4> texels_;
    std::vector<Shape> shapes_;  ///< One for each blocker. They are kept until an outline changes.
    std::size_t shapes_end_ = 1;
    std::vector<Entry> entries_;
};

/// A rectangle that held a blocker all through its last tick.
Bounds swept_bounds(const Blocker& blocker);

}  // namespace springwater
