#pragma once

#include "editor/wet_space.h"
#include "editor/workspace.h"

namespace springwater::ui {

/// What a click of the Fill tool would do.
struct FillPlan {
    std::string caption;  ///< That in a few words, or why it would do nothing.
    WetSpace liquid;
    std::optional<PoolDef> pool;  ///< None if it would do nothing.
    /// The pool that is already there, and becomes `pool`. With none, that is a new one.
    std::optional<std::size_t> changed;
    /// The pools of other hollows, which the liquid rises over and replaces. In order.
    std::vector<std::size_t> drowned;
    /// The body that becomes a container. It takes the name that `pool` has for it.
    std::optional<std::size_t> container;
};

/// Liquid up to `point`, in whatever is there to hold it: a body's hollow, the ground, or a pool's
/// own walls.
FillPlan plan_fill(const Workspace& workspace, Vec2 point);

/// Carries out that plan and selects its pool, or says why not.
void fill_at(Workspace& workspace, Vec2 point);

}  // namespace springwater::ui
