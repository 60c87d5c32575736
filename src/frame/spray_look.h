#pragma once

#include <optional>
#include <vector>

#include "scene/scene.h"
#include "sim/spray/burst.h"

namespace springwater {

/// How one owner's droplets are drawn.
struct SprayLook {
    Owner owner;
    Color color;
    double stretch = 0;
    double z = 0;
    const Picture* sprite = nullptr;
    double mist = 0;
    /// The pool whose liquid they merge into, if they merge.
    std::optional<std::size_t> merges_with;
    std::optional<std::size_t> pool;    ///< Whose liquid its ribbons are.
    std::optional<Color> ribbon_color;  ///< In place of that liquid's.
    double ribbon_z = 0;
    double merge = 0;    ///< The `look.merge` of the pool that they merge with.
    bool beads = false;  ///< They are drawn as the liquid of their pool's crowns is.
};

/// Replaces `looks` with those of every pool and source. They point into the scene.
void list_spray_looks(const Scene& scene, std::vector<SprayLook>& looks);

/// Calls `visit(def, owner)` for every source of every kind.
void for_sources(const Scene& scene, auto visit) {
    const auto each = [&](const auto& list, Owner::Kind kind) {
        for (std::size_t index = 0; index < list.size(); ++index)
            visit(list[index], Owner{kind, index});
    };
    each(scene.rains, Owner::Kind::rain);
    each(scene.drips, Owner::Kind::drip);
    each(scene.waterfalls, Owner::Kind::waterfall);
    each(scene.fountains, Owner::Kind::fountain);
    each(scene.bubbles, Owner::Kind::bubbles);
}

}  // namespace springwater
