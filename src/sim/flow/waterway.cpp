#include "sim/flow/waterway.h"

#include <algorithm>
#include <utility>

#include "core/limits.h"
#include "sim/flow/pouring.h"

namespace springwater {
namespace {

bool lie_alike(std::span<const Blocker> a, std::span<const Blocker> b) {
    return std::ranges::equal(a, b, [](const Blocker& one, const Blocker& other) {
        return one.outline == other.outline && one.pose == other.pose;
    });
}

Vec2 centre_of(const Blocker& container, Pose pose) {
    return pose.to_world(container.outline->hollow()->centre);
}

/// Ground that has gone further than this in a tick has jumped, and pushes nothing on its way.
bool has_jumped(Pose from, Pose to) {
    return length(to.position - from.position) > 2 || std::abs(to.angle - from.angle) > 0.6;
}

}  // namespace

Grid grid_across(double width, bool contained) {
    constexpr double columns_a_unit = 20;
    const double count = std::clamp<double>(std::round(width * columns_a_unit), contained ? 80 : 40,
                                            limits::columns);
    return {width / count, static_cast<std::size_t>(count)};
}

void Waterway::retune(const PoolDesc& desc) {
    const PoolDesc before = std::exchange(desc_, desc);
    const auto kind = [](const PoolDesc& of) {
        return std::tuple(of.flow, of.contained, of.contained ? std::nullopt : of.fill_from);
    };
    if (kind(before) != kind(desc)) begun_ = false;
    const bool moved = !desc.contained && (before.shape.extent() != desc.shape.extent() ||
                                           before.shape.lowest() != desc.shape.lowest());
    const bool refilled =
        before.volume != desc.volume || before.shape.level() != desc.shape.level();
    outdated_ =
        outdated_ || moved || kind(before) != kind(desc) || (refilled && (!begun_ || !desc.flow));
    changed_ = true;
    if (!begun_ || !desc.flow) return;
    if (before.viscosity != desc.viscosity || before.springs.ends != desc.springs.ends) stir();
    if (refilled)
        change_volume(channel_.volume_for(fill_for(desc)) - channel_.volume_for(fill_for(before)));
}

void Waterway::change_volume(double change) {
    const std::size_t count = channel_.grid().count;
    change -= raise(channel_, 0, count, change);
    if (change > 1e-12) {
        // It was dry.
        Fill fill = fill_for(desc_);
        fill.volume = channel_.volume() + change;
        channel_.fill(fill);
    }
    stir();
}

void Waterway::stir() {
    at_rest_ = false;
    still_for_ = 0;
    changed_ = true;
}

void Waterway::meet(std::span<const Blocker> blockers, const Blocker* container) {
    const PoolShape before = std::exchange(shape_, shape_for(container));
    const bool was_in_container = std::exchange(in_container_, container != nullptr);
    gather(blockers, container);
    if (!outdated_ && lie_alike(ground_, last_ground_)) return;

    if (!begun_ || !desc_.flow) {
        start();
    } else if (desc_.contained && !in_container_) {
        if (was_in_container) pour_away();
    } else {
        if (in_container_ && was_in_container) {
            by_hand_ = container->id != last_ground_.front().id;
            const Pose from = by_hand_ ? last_ground_.front().pose : container->before;
            if (!by_hand_ || !has_jumped(from, container->pose))
                travelled_ += centre_of(*container, container->pose) - centre_of(*container, from);
        }
        shift(before);
    }
    outdated_ = false;
    changed_ = true;
}

PoolShape Waterway::shape_for(const Blocker* container) const {
    const PoolShape& asked = desc_.shape;
    if (container != nullptr) {
        // A little more than its hollow, so that there is a column outside each lip.
        const double reach = 1.06 * container->outline->hollow()->radius;
        const Vec2 centre = centre_of(*container, container->pose);
        return {centre.x - reach, 2 * reach, centre.y - reach, centre.y + reach};
    }
    if (desc_.contained) return shape_;
    if (!desc_.flow) return asked;
    // Heights are counted from this level, so it must not move under them.
    const double level = begun_ ? shape_.level() : std::max(asked.level(), asked.lowest() + 1);
    return {asked.extent().min, asked.width(), std::min(asked.lowest(), level - 0.01), level};
}

void Waterway::gather(std::span<const Blocker> blockers, const Blocker* container) {
    std::swap(ground_, last_ground_);
    ground_.clear();
    if (container != nullptr) ground_.push_back(*container);
    if (desc_.contained && container == nullptr) return;
    for (const Blocker& blocker : blockers) {
        const Bounds reach = Bounds::around(blocker.pose.position, Vec2(blocker.outline->reach()));
        if (blocker.is_ground() && &blocker != container && reach.x.overlaps(shape_.extent()) &&
            reach.y.max > shape_.lowest() && (container == nullptr || reach.y.min < shape_.level()))
            ground_.push_back(blocker);
    }
}

Ground Waterway::ground() const {
    Ground all;
    if (!desc_.contained) all.bottom = desc_.shape.lowest();
    if (desc_.contained) all.hollow.emplace();  // With no container, there is no room at all.
    for (const Blocker& blocker : ground_)
        all.add(blocker, in_container_ && &blocker == ground_.data());
    return all;
}

Fill Waterway::fill_for(const PoolDesc& desc) const {
    const Vec2 at = desc.contained ? first_origin_ : origin();
    // A container's `fill_from` has picked its hollow, all of which is the pool's.
    return {desc.shape.level() - at.y, desc.flow ? desc.volume : std::nullopt,
            desc.fill_from && !desc.contained ? std::optional(*desc.fill_from - at) : std::nullopt};
}

void Waterway::start() {
    first_origin_ = origin();
    channel_.lay(ground(), grid_across(shape_.width(), desc_.contained), origin());
    channel_.fill(fill_for(desc_));
    displacing_.clear();
    displaced_ = 0;
    own_velocity_.reset();
    if (desc_.flow) stir();

    // A flowing pool's level comes and goes, and its colours must not.
    const Columns& columns = channel_.columns();
    double depth = desc_.contained ? 0.75 * shape_.width() : std::max(shape_.depth() / 2, 1.0);
    if (!desc_.flow) depth = 0.01;
    for (std::size_t column = 0; column < columns.grid.count && !desc_.contained; ++column) {
        if (columns.is_wet(column))
            depth = std::max(depth, columns.level[column] - channel_.space_of(column).min);
    }
    shore_.set_depth(depth);
}

void Waterway::shift(PoolShape before) {
    const Grid grid = grid_across(shape_.width(), desc_.contained);
    const bool same_container = in_container_ && !last_ground_.empty() && grid == channel_.grid();
    if (same_container && ground_.size() == 1 && last_ground_.size() == 1 &&
        ground_[0].pose.angle == last_ground_[0].pose.angle &&
        std::ranges::equal(ground_[0].outline->contours(), last_ground_[0].outline->contours()))
        return;  // It has only been carried along.

    stir();
    if (in_container_ && (!same_container || has_jumped({.angle = last_ground_[0].pose.angle},
                                                        {.angle = ground_[0].pose.angle}))) {
        const double volume = channel_.volume();
        channel_.lay(ground(), grid, origin());
        channel_.fill({.volume = volume});
        if (const double left = volume - channel_.volume(); left > 1e-9)
            falling_.push_back({shape_.bounds().centre(), left, std::sqrt(left)});
        return;
    }
    // An edit gives a body a new id, so one that has none of its own is known by its shape.
    std::vector<Blocker> movers;
    for (const Blocker& now : ground_) {
        const auto old = std::ranges::find_if(last_ground_, [&](const Blocker& other) {
            return other.copy == now.copy &&
                   (other.id == now.id ||
                    (std::ranges::count(ground_, other.id, &Blocker::id) == 0 &&
                     other.outline->bounds() == now.outline->bounds()));
        });
        if (old == last_ground_.end() || (old->pose == now.pose && !in_container_) ||
            has_jumped(old->pose, now.pose))
            continue;
        movers.emplace_back(now).before = old->pose;
    }
    shift_ground(channel_,
                 {ground(),
                  grid,
                  {before.extent().min, before.level()},
                  origin(),
                  movers,
                  in_container_,
                  in_container_ && ground_[0].outline->hollow()->has_mouth},
                 falling_);
}

/// Its container has gone.
void Waterway::pour_away() {
    const Grid grid = channel_.grid();
    for (std::size_t column = 0; column < grid.count; ++column) {
        const Channel::Slice slice = channel_.slice_of(column);
        if (slice.held > 0)
            falling_.push_back({origin() + Vec2(grid.centre(column), slice.wet.middle()),
                                slice.held * grid.spacing, slice.held});
    }
    channel_.lay(ground(), grid, origin());
    stir();
}

/// Returns the container's acceleration. A blow is spread over a few ticks, and none of it is lost.
Vec2 Waterway::follow_container(double seconds) {
    constexpr double most = 60;        // Units per second squared.
    constexpr double hand_lag = 0.07;  // Seconds.
    const Vec2 moved = std::exchange(travelled_, Vec2(0)) / seconds;
    if (!own_velocity_) velocity_ = moved;  // It may start on the move.
    const Vec2 last = own_velocity_.value_or(moved);
    own_velocity_ = by_hand_ ? last + (moved - last) * (1 - std::exp(-seconds / hand_lag)) : moved;
    if (length(*own_velocity_) < 1e-9) own_velocity_ = Vec2(0);
    const Vec2 change = glm::clamp(*own_velocity_ - velocity_, -most * seconds, most * seconds);
    velocity_ += change;
    return change / seconds;
}

void Waterway::step(double tick_rate, double gravity) {
    const double seconds = 1 / tick_rate;
    spills_.clear();
    if (!desc_.flow) return;
    acceleration_ = follow_container(seconds);
    if (length(acceleration_) > 1e-3) stir();
    if (at_rest_) return;

    // One level for each column cannot leave its floor, so there is always a little gravity.
    const FlowForces forces{std::max(gravity + acceleration_.y, 0.15 * gravity), -acceleration_.x,
                            desc_.viscosity, desc_.contained};
    Columns& columns = channel_.columns();
    channel_.update(desc_.springs.ends == Ends::absorbing && !desc_.contained);
    const double flux = solver_.advance(columns, forces, seconds);
    list_spills(seconds);
    changed_ = true;

    constexpr double seconds_to_rest = 0.6;
    const double stillness = 0.3 * columns.film() / (1 + desc_.viscosity / 2);
    still_for_ = flux < stillness ? still_for_ + seconds : 0;
    if (still_for_ < seconds_to_rest) return;
    at_rest_ = true;
    std::ranges::fill(columns.speed, 0);
    std::ranges::fill(columns.flux, 0);
}

void Waterway::list_spills(double seconds) {
    constexpr double standoff = 1e-3;
    std::vector<Brink>& brinks = channel_.columns().brinks;
    for (const Slab& slab : falling_) {
        // What a lip has drawn back from is part of the stream that is going over it.
        const auto lip = std::ranges::find_if(brinks, [&](const Brink& brink) {
            return brink.volume > 0 &&
                   std::abs(origin().x + brink.x - slab.centre.x) < 6 * channel_.grid().spacing;
        });
        if (lip != brinks.end()) {
            lip->volume += slab.volume;
        } else {
            spills_.push_back({slab.centre, velocity_, velocity_, slab.volume, slab.height});
        }
    }
    falling_.clear();
    for (const Brink& brink : brinks) {
        if (brink.volume <= 0) continue;
        const Vec2 lip = origin() + Vec2(brink.x, brink.sill + standoff);
        const double spin =
            in_container_ ? (ground_[0].pose.angle - ground_[0].before.angle) / seconds : 0;
        const Vec2 carried = Motion{velocity_, spin}.at(lip - shape_.bounds().centre());
        // It keeps to a floor that slopes down to the brink.
        const double way = sign_of(brink.side);
        const Vec2 leaving = Vec2(way, std::clamp(way * brink.slope, -1.0, 0.0)) * brink.speed;
        spills_.push_back({lip, carried + leaving, carried, brink.volume, brink.thickness, brink});
    }
}

bool Waterway::refresh_shore() {
    if (!std::exchange(changed_, false)) return false;
    // At least two for each column, and as many as the springs have.
    const double springs_each = desc_.springs.node_density * channel_.grid().spacing;
    shore_.follow(channel_,
                  2 * static_cast<std::size_t>(std::max(1.0, std::round(springs_each / 2))));
    return true;
}

std::size_t Waterway::bytes() const {
    constexpr std::size_t each_column = 400;
    return each_column * channel_.grid().count;
}

}  // namespace springwater
