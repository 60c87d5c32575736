#include "sim/bodies/triggers.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace springwater {
namespace {

/// A body must clear the water by this much to leave a trigger, or ripples would re-enter it.
constexpr double clearance = 0.05;

}  // namespace

TriggerRow::TriggerRow(const Pool& pool, const Body& body)
    : left_(pool.shape().extent().min), count_(pool.trigger_count()) {
    constexpr double most_covered = 512;
    const double share = std::min(1.0, 2 * body.reach() / pool.shape().width());
    while (share * static_cast<double>(count_) > most_covered) count_ /= 2;
    width_ = pool.shape().width() / static_cast<double>(count_);
}

std::span<const Touch> TriggerScan::follow(Body& body, const Pool& pool, PoolIndex pool_index) {
    const auto held = std::ranges::equal_range(body.triggers, pool_index, {}, &TriggerId::pool);
    inside_.clear();
    for (const TriggerId id : held) inside_.push_back(id.trigger);
    touches_.clear();

    const TriggerRow row(pool, body);
    const Pose end = body.pose();
    const double travel = length(end.position - body.previous().position) +
                          std::abs(end.angle - body.previous().angle) * body.reach();
    const int looks = static_cast<int>(std::clamp(std::ceil(2 * travel / row.width()), 1.0, 64.0));
    for (int i = 1; i <= looks; ++i)
        look(body, body.previous().toward(end, 1.0 * i / looks), pool, row);

    auto place = body.triggers.erase(held.begin(), held.end());
    for (const std::size_t trigger : inside_)
        place = body.triggers.insert(place, {pool_index, trigger}) + 1;
    return touches_;
}

void TriggerScan::look(const Body& body, Pose pose, const Pool& pool, const TriggerRow& row) {
    body.outline().turn(pose.angle, contours_);
    const Range own = bounds_of(contours_).x;
    const Range across{pose.position.x + own.min, pose.position.x + own.max};
    const std::size_t first = row.at(across.min);
    columns_.assign(row.at(across.max) - first + 1,
                    {std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()});
    measure_columns(pose, row, first);

    const double centre = pose.position.x + body.centre_offset(pose.angle).x;
    now_inside_.clear();
    for (std::size_t trigger = first; trigger < first + columns_.size(); ++trigger) {
        const Range column = columns_[trigger - first];
        const Range span = row.span(trigger);
        const Range over = across.within(span);
        // A body whose side is on a trigger's border is not in the next one.
        if (over.size() < 1e-4 * span.size() || column.size() < 0 ||
            column.max < pool.floor_at(span.middle()) || column.min > pool.roof_at(span.middle()) ||
            !pool.is_wet(span.middle()))
            continue;

        const double surface = pool.surface_at(span.middle());
        const bool was_inside = std::ranges::binary_search(inside_, trigger);
        const double limit =
            was_inside ? std::max(surface, pool.level_at(span.middle())) + clearance : surface;
        Touch touch{trigger,
                    Touch::Event::stays,
                    over,
                    over.middle() - centre,
                    std::max(0.0, surface - column.max),
                    surface - column.min};
        if (column.min <= limit) {
            now_inside_.push_back(trigger);
            // Drifting into a column well under the surface is no splash.
            if (!was_inside && touch.under < row.width()) touch.event = Touch::Event::enters;
            note(touch);
        } else if (was_inside) {
            touch.event = Touch::Event::leaves;
            note(touch);
        }
    }
    std::swap(inside_, now_inside_);
}

void TriggerScan::measure_columns(Pose pose, const TriggerRow& row, std::size_t first) {
    const auto measure_side = [&](Vec2 from, Vec2 to) {
        from += pose.position;
        to += pose.position;
        if (to.x < from.x) std::swap(from, to);
        const double slope = to.x > from.x ? (to.y - from.y) / (to.x - from.x) : 0;
        for (std::size_t trigger = row.at(from.x); trigger <= row.at(to.x); ++trigger) {
            const Range over = row.span(trigger).within({from.x, to.x});
            if (over.size() < 0) continue;
            for (const double x : {over.min, over.max}) {
                const double y = from.y + slope * (x - from.x);
                columns_[trigger - first] = columns_[trigger - first].joined({y, y});
            }
        }
    };
    for (const Contour& contour : contours_) for_sides(contour, measure_side);
}

void TriggerScan::note(const Touch& touch) {
    const auto place = std::ranges::lower_bound(touches_, touch.trigger, {}, &Touch::trigger);
    if (place == touches_.end() || place->trigger != touch.trigger) {
        touches_.insert(place, touch);
    } else if (place->event != Touch::Event::enters) {
        *place = touch;
    } else if (touch.across.size() > place->across.size()) {
        place->across = touch.across;
    }
}

}  // namespace springwater
