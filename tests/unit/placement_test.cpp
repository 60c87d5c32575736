#include "editor/placement.h"

#include "scene/table/schema.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// The left, right, bottom and top of a thing's handles, in a scene of two pools.
std::array<double, 4> handles_of(ItemKind kind, const std::string& thing) {
    const Scene scene = scene_from(R"(pool = [{name = 'low', left = -10, width = 4},
                {name = 'high', left = 2, width = 6, top = 5, reference_density = 2}]
        )" + thing);
    const ui::Placement placement = ui::placement_of(scene, item_of(kind), 2).value();
    const Bounds box = Bounds::around(placement.center, placement.size / 2.0);
    return {box.x.min, box.x.max, box.y.min, box.y.max};
}

}  // namespace

TEST_CASE("a rain's handles span the pools that it falls on, from the highest of them") {
    const auto handles = [](const std::string& keys) {
        return handles_of(ItemKind::rain, "[[rain]]\nheight = 3\n" + keys);
    };
    using Sides = std::array<double, 4>;
    CHECK(handles("pool = 'low'") == Sides{-10, -6, 0, 3});
    CHECK(handles("pool = 'high'") == Sides{2, 8, 5, 8});
    CHECK(handles("pool = 'high'\nwidth = 2") == Sides{2, 4, 5, 8});
    CHECK(handles("pool = 'low'\nleft = -8") == Sides{-8, -6, 0, 3});
    CHECK(handles("") == Sides{-10, 8, 5, 8});  // Its middle is over neither.
}

TEST_CASE("a splash's handles are as wide as it is on the pool that it hits") {
    CHECK(handles_of(ItemKind::splash, "splash = [{x = 4}]") == std::array{3.75, 4.25, 5.0, 5.0});
    CHECK(handles_of(ItemKind::splash, "splash = [{x = -8, width = 1}]") ==
          std::array{-8.5, -7.5, 0.0, 0.0});
}

}  // namespace springwater::test
