#include "sim/spray/parting.h"

#include <algorithm>

namespace springwater {

void part_around(Burst& burst, std::span<const Blocker> blockers) {
    glsl::BurstRecord& record = burst.record;
    if (record.shape != glsl::shape_spray) return;
    const auto threw_it = [&](const Blocker& blocker) {
        // The spray in a container is its liquid's, and must stay on the inside of its walls.
        if (blocker.pose == blocker.before || blocker.outline->hollow()) return false;
        const auto holds = [&](Vec2 point) {
            return length(point - blocker.pose.position) <= blocker.outline->reach() &&
                   encloses(blocker.outline->contours(), blocker.pose.to_own(point));
        };
        // The origin is just under the surface, which the body may only have touched.
        const double dropped = std::abs(blocker.before.position.y - blocker.pose.position.y);
        return holds(burst.origin()) ||
               holds(burst.origin() + Vec2(0, 2 * record.radius + dropped));
    };
    if (std::ranges::none_of(blockers, threw_it)) return;
    record.parting = record.width + 2 * record.radius;
    record.width = 1.25F * record.parting;
    record.column = 0;  // The body is where that would rise.
}

}  // namespace springwater
