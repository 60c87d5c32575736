#include "sim/flow/streams.h"

#include <algorithm>

namespace springwater {
namespace {

/// A parcel that has found no pool in this many seconds is lying in a dip.
constexpr double longest_stream = 15;
/// Past this many, the oldest are lost, which bounds the cost of a tick.
constexpr std::size_t most_parcels = 50'000;

/// A parcel's new velocity along a solid that it has met. Its fall is partly turned into speed
/// along it, and on the flat the liquid behind pushes it on.
Vec2 turned_along(const Parcel& parcel, Vec2 relative, Vec2 normal, double seconds) {
    constexpr double turned = 0.4;
    const Vec2 tangent(normal.y, -normal.x);
    const double into = std::max(-dot(relative, normal), 0.0);
    const double along = dot(relative, tangent);
    const double way = std::copysign(1.0, std::abs(along) > 1e-3 ? along : -tangent.y + 1e-9);
    const bool climbs = way * tangent.y > 0.05;
    const double least = normal.y > 0.5 && !climbs ? 0.8 / (1 + parcel.viscosity / 5) : 0;
    const double speed =
        std::hypot(along, climbs ? 0 : turned * into) / (1 + (1 + parcel.viscosity) * seconds);
    return tangent * (way * std::max(speed, least));
}

/// Returns whether it touched anything.
bool move_parcel(Parcel& parcel, std::span<const Blocker> blockers, double seconds,
                 double gravity) {
    constexpr double standoff = 1e-3;
    constexpr int most_turns = 4;
    // Past a brink, the pressure in it is let go: the speed u gains g × thickness / 2u.
    if (parcel.brink && parcel.age == 0)
        parcel.surge = sign_of(parcel.brink->side) *
                       std::min(gravity * parcel.thickness / (2 * parcel.brink->speed),
                                parcel.brink->speed / 2);
    const double gained =
        parcel.surge * std::min(1.0, parcel.first_speed * seconds / (parcel.thickness + 1e-9));
    parcel.surge -= gained;
    parcel.velocity.x += gained;

    Vec2 from = parcel.previous = parcel.position;
    Vec2 to = from + (parcel.velocity + Vec2(0, -gravity * seconds / 2)) * seconds;
    parcel.velocity.y -= gravity * seconds;
    parcel.age += seconds;
    parcel.froth += (1 - parcel.froth) * std::min(1.0, 0.5 * length(parcel.velocity) * seconds);

    double left = seconds;
    int turns = 0;
    for (std::optional<Collision> hit = first_collision(blockers, from, to); hit;
         hit = first_obstacle(blockers, from, to)) {
        const Vec2 carried = hit->moved / seconds;
        const Vec2 relative = parcel.velocity - carried;
        const Vec2 sliding = turned_along(parcel, relative, hit->normal, seconds);
        parcel.froth += (1 - parcel.froth) * ramp(1, 6, -dot(relative, hit->normal));
        parcel.velocity = carried + sliding;
        parcel.surge *= dot(sliding, relative) > 0 ? 1 : 0;
        parcel.lift += (hit->normal - parcel.lift) * 0.6;
        left *= 1 - hit->share;
        to = from = hit->point + hit->normal * standoff;
        if (++turns == most_turns) break;
        to += sliding * left;
    }
    parcel.position = to;
    parcel.flown = turns > 0 ? parcel.flown * std::exp(-35 * seconds) : parcel.flown + seconds;
    // A spill's parcels are its underside, and the rest of it swings round them as they turn down.
    const double way = parcel.brink ? sign_of(parcel.brink->side) : 0;
    if (turns == 0 && way * parcel.velocity.x > 0)
        parcel.lift +=
            (way * Vec2(-parcel.velocity.y, parcel.velocity.x) / length(parcel.velocity) -
             parcel.lift) *
            0.5;
    return turns > 0;
}

/// Whether a column is behind the brink that a parcel has only just come over.
bool is_behind(const Parcel& parcel, PoolIndex pool, std::size_t column) {
    constexpr double seconds_to_clear = 0.5;
    if (!parcel.brink || parcel.owner.index != pool || parcel.age > seconds_to_clear) return false;
    return parcel.brink->side == Side::right ? column <= parcel.brink->column
                                             : column >= parcel.brink->column;
}

/// Gives a parcel to a flowing pool under it that it cannot get to: if it is `lying` in a dip, or
/// if it has been squeezed into ground and has come to that pool's bottom. True if one took it.
bool seep(const Parcel& parcel, std::span<Pool> pools, bool lying) {
    for (PoolIndex index = 0; index < pools.size(); ++index) {
        Pool& pool = pools[index];
        const double bottom = pool.desc().shape.lowest();
        const double x = parcel.position.x;
        if (!parcel.pools[index] || !pool.desc().flow || pool.desc().contained ||
            parcel.previous.y < bottom || (!lying && parcel.position.y >= bottom) ||
            pool.shape().extent().clamp(x) != x)
            continue;
        pool.waterway()->pour(pool.waterway()->column_at(x), parcel.volume, 0, 0);
        return true;
    }
    return false;
}

/// Moves a parcel sideways, with its last step, and returns how far.
double carry_by(Parcel& parcel, double shift) {
    parcel.position.x += shift;
    parcel.previous.x += shift;
    return shift;
}

/// Brings one that has left a tile back into it.
double wrap_parcel(Parcel& parcel, std::span<const Pool> pools) {
    const double x = parcel.position.x;
    return pools.empty() ? 0 : carry_by(parcel, pools[0].wrapped(x) - x);
}

}  // namespace

void Streams::add(Parcel parcel, Vec2 carried) {
    constexpr double least_speed = 0.3;
    parcel.previous = parcel.position - carried;
    parcel.first_speed = std::max(length(parcel.velocity), least_speed);
    if (parcel.thickness > 0) {
        const double heading = parcel.brink ? sign_of(parcel.brink->side) : 0;
        const auto head = std::ranges::find_if(heads_, [&](const Head& other) {
            return other.owner == parcel.owner && other.heading == heading &&
                   (other.idle > 0 || !parcel.brink) &&
                   length(other.position - parcel.previous) < 0.3 + parcel.thickness / 2;
        });
        parcel.chain = head == heads_.end() ? ++chains_ : head->chain;
        (head == heads_.end() ? heads_.emplace_back() : *head) = {parcel.owner, heading,
                                                                  parcel.position, parcel.chain};
    }
    parcels_.push_back(parcel);
}

std::span<const Hit> Streams::step(std::span<Pool> pools, std::span<const Blocker> blockers,
                                   Clock clock, double tick_rate, double gravity) {
    hits_.clear();
    std::erase_if(heads_, [](Head& head) { return ++head.idle > 3; });
    std::erase_if(parcels_, [](const Parcel& parcel) { return parcel.ended; });
    if (parcels_.size() > most_parcels)
        parcels_.erase(parcels_.begin(),
                       parcels_.end() - static_cast<std::ptrdiff_t>(most_parcels));

    double lowest = 0;
    for (const Pool& pool : pools) lowest = std::min(lowest, pool.shape().lowest());
    constexpr double out_of_sight = 60;
    for (Parcel& parcel : parcels_) {
        double wrapped_by = wrap_parcel(parcel, pools);
        const bool grounded = move_parcel(parcel, blockers, 1 / tick_rate, gravity);
        wrapped_by += wrap_parcel(parcel, pools);
        parcel.rising = parcel.rising && parcel.velocity.y > 0 && !grounded;
        if (!parcel.rising) land(parcel, pools, grounded, clock, tick_rate);
        const bool lying = parcel.age > longest_stream * (1 + parcel.viscosity / 5);
        parcel.ended = parcel.ended || seep(parcel, pools, lying) || lying ||
                       parcel.position.y < lowest - out_of_sight;
        carry_by(parcel, -wrapped_by);  // Its ribbon goes on in one piece.
    }
    return hits_;
}

// It shares its momentum with a film of the surface, as drops do: see Tracers and landing_for().
void Streams::land(Parcel& parcel, std::span<Pool> pools, bool grounded, Clock clock,
                   double tick_rate) {
    std::optional<PoolIndex> taker;
    std::size_t column = 0;
    for (PoolIndex index = 0; index < pools.size(); ++index) {
        const Pool& pool = pools[index];
        if (!parcel.pools[index] || (taker && (pools[*taker].desc().flow || !pool.desc().flow)))
            continue;
        if (const Waterway* const waterway = pool.waterway()) {
            const std::optional<std::size_t> caught =
                waterway->catcher(parcel.previous, parcel.position, grounded);
            if (!caught || is_behind(parcel, index, *caught)) continue;
            column = *caught;
        } else if (!pool.is_under(parcel.position.x) || parcel.previous.y < pool.shape().lowest() ||
                   parcel.position.y > pool.surface_at(parcel.position.x)) {
            continue;
        }
        taker = index;
    }
    if (!taker) return;

    parcel.ended = true;
    Pool& pool = pools[*taker];
    const double speed = length(parcel.velocity);
    const double width =
        parcel.thickness * parcel.first_speed / std::max(speed, parcel.first_speed);
    if (pool.waterway() != nullptr)
        pool.waterway()->pour(column, parcel.volume, 1.5 * width, parcel.velocity.x);
    if (parcel.thickness == 0) return;  // Its drops make the splash.

    constexpr double film = 0.1;
    const RandomKey key = RandomKey()
                              .with("stream")
                              .with(static_cast<int>(parcel.owner.kind))
                              .with(parcel.owner.index)
                              .with(clock.in_lap())
                              .with(hits_.size());
    const double discharge = parcel.thickness * parcel.first_speed;
    const double kept = 1 / (1 + discharge / 0.06);
    const double weight = parcel.ripple * discharge / tick_rate * kept *
                          (1 + 5 * (1 - kept) * (2 * key.uniform(0) - 1));
    const double spread = std::max(width, 0.2);
    const double x = parcel.position.x;
    const Range span{x - spread / 2, x + spread / 2};
    const double fall = std::max(-parcel.velocity.y, 0.0);
    pool.push(span, -weight / (film * spread) * fall / tick_rate, Push::steady);
    if (fall > 1 && parcel.spray > 0) {
        hits_.push_back(
            {.pool = *taker,
             .x = x,
             .width = std::max(width, 0.05),
             .velocity = -fall / tick_rate,
             .sideways = 0.3 * parcel.velocity.x,
             .share = parcel.spray * std::min(std::sqrt(discharge), 1.0) * 18 / tick_rate,
             .ripple = 0,
             .key = key,
             .cause = Cause::pour});
    }
}

double Streams::volume() const {
    double total = 0;
    for (const Parcel& parcel : parcels_) total += parcel.ended ? 0 : parcel.volume;
    return total;
}

}  // namespace springwater
