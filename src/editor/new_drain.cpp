#include "editor/new_drain.h"

#include <algorithm>

#include "editor/vessel.h"

namespace springwater::ui {

void put_on_floor(DrainDef& drain, const Pool& pool, Camera view) {
    const Range whole = pool.shape().extent();
    const Range seen = whole.within(Bounds::around(view.center, Vec2(view.width / 2)).x);
    const Range across = seen.size() > 0 ? seen : whole;
    // Wet comes before deep, and on a flat floor the middle is best.
    const auto rank = [&](double x) {
        return std::tuple(!pool.is_wet(x), std::round(100 * pool.floor_at(x)),
                          std::abs(x - across.middle()));
    };
    constexpr int samples = 200;
    double best = across.middle();
    for (int sample = 1; sample < samples; ++sample) {
        const double x = across.min + across.size() * sample / samples;
        if (rank(x) < rank(best)) best = x;
    }
    // A pool whose container is not there yet has no floor.
    const double floor =
        pool.floor_at(best) < sky / 2 ? pool.floor_at(best) : pool.shape().lowest();
    drain.position = {rounded_to(best, 0.01), rounded_to(floor - 0.005, 0.01)};
    drain.width = std::min(drain.width, rounded_to(whole.size() / 5, 0.01));

    constexpr double seconds_to_empty = 12;
    if (pool.volume() > 0)
        drain.discharge = std::clamp(tidy_volume(pool.volume() / seconds_to_empty), 0.001, 5.0);
}

bool make_drainable(PoolDef& pool) {
    if (pool.flows()) return false;
    pool.flow = true;
    // Or it would all run off its ends.
    if (pool.springs.ends == Ends::absorbing) pool.springs.ends = Ends::reflecting;
    return true;
}

}  // namespace springwater::ui
