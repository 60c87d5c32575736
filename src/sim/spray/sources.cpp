#include "sim/spray/sources.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace springwater {
namespace {

/// The weight and churn of a source's drops. Together they may dent the surface only so far, or a
/// waterfall would dig to the floor. So each pushes with 1 / (1 + load) of its mass, and what is
/// held back stirs the surface at random. A load of 1 is 0.25 square units a second, on 1.5 units.
Landing landing_for(const SourceDesc& source) {
    const double mass = source.size * source.size;
    const double load = source.rate * mass / (0.25 * std::max(1.0, source.width / 1.5));
    const double kept = 1 / (1 + load);
    return {source.ripple * mass * kept, 8 * (1 - kept), source.spray, source.samples};
}

/// Of the slowest bubble, with some to spare for waves and a rising level.
double time_to_surface(const SourceDesc& source, const PoolShape& pool) {
    const double seconds = 1.1 * (pool.level() - source.origin.y + 1) / source.speed.min;
    return std::clamp(seconds, usual_droplet_life, longest_droplet_life);
}

/// Long enough for the last drop to fall well past every pool, if that is soon. One that starts
/// upward at u has fallen h after t = 2h / (√(u² + 2gh) - u), which also holds with no gravity.
double time_to_fall(const SourceDesc& source, std::span<const Pool> pools) {
    double lowest = source.origin.y;
    for (const Pool& pool : pools) lowest = std::min(lowest, pool.desc().shape.lowest());
    const double fall = source.origin.y - lowest + 5;
    const double steepest = std::cos(std::max(
        0.0, std::abs(std::remainder(source.aim, 2 * std::numbers::pi)) - source.angle_spread));
    const double rise =
        source.carry.y + steepest * (steepest > 0 ? source.speed.max : source.speed.min);
    const double closing = std::sqrt(rise * rise + 2 * source.gravity * fall) - rise;
    return closing * usual_droplet_life > 2 * fall ? 2 * fall / closing : usual_droplet_life;
}

std::optional<Burst> burst_for(const SourceDesc& source, std::span<const Pool> pools,
                               double tick_rate) {
    // A jet or a bubble may start under water. Anything else that starts in a pool, or at its lip,
    // is spilling out of that one.
    constexpr double lip = 0.09;
    const bool bubbly = source.emission == Emission::bubbles;
    const bool rises = bubbly || source.emission == Emission::jet;
    std::optional<PoolIndex> home;
    for (PoolIndex pool = 0; rises && !home && pool < pools.size(); ++pool) {
        // A flowing pool may rise over bubbles later.
        const PoolDesc& desc = pools[pool].desc();
        const bool may_cover = bubbly && desc.flow && desc.shape.spans(source.origin.x) &&
                               source.origin.y >= desc.shape.lowest();
        if (source.pools[pool] && (may_cover || desc.shape.holds(source.origin))) home = pool;
    }
    if (bubbly && !home) return std::nullopt;
    const auto catches = [&](PoolIndex pool) {
        const Vec2 away = glm::abs(source.origin - pools[pool].desc().shape.nearest(source.origin));
        const bool spills =
            !rises && !pools[pool].desc().flow && away.x <= source.width / 2 && away.y < lip;
        return source.pools[pool] && !spills;
    };

    const glsl::BurstRecord record{
        .origin = glsl::place_of(source.origin),
        .carry = source.carry + Vec2(bubbly ? pools[*home].desc().current : 0, 0),
        .catchers = catchers_where(pools, catches),
        .pool = home ? static_cast<glsl::uint>(*home) : glsl::no_pool,
        .shape = static_cast<glsl::uint>(source.emission),
        .width = static_cast<float>(source.width),
        .aim = static_cast<float>(source.aim),
        .angle_spread = static_cast<float>(source.angle_spread),
        .slowest = static_cast<float>(source.speed.min),
        .fastest = static_cast<float>(source.speed.max),
        .radius = static_cast<float>(source.size / 2),
        .gravity = static_cast<float>(source.gravity),
        .lifetime = static_cast<float>(bubbly ? time_to_surface(source, pools[*home].desc().shape)
                                              : time_to_fall(source, pools))};
    return Burst{record, source.owner, record.lifetime + 1 / tick_rate, landing_for(source)};
}

double discharge_of(const SourceDesc& source, const Burst& burst) {
    if (source.emission == Emission::bubbles) return 0;
    const bool recirculates = burst.record.pool != glsl::no_pool;
    return source.discharge.value_or(
        recirculates ? 0 : source.rate * std::numbers::pi / 4 * source.size * source.size);
}

Parcel parcel_for(const SourceDesc& source, double discharge) {
    Parcel parcel{.position = source.origin,
                  .velocity = source.carry,
                  .owner = source.owner,
                  .pools = source.pools,
                  .ripple = source.ripple,
                  .spray = source.spray,
                  .rising = source.emission == Emission::jet};
    if (parcel.rising)
        parcel.velocity += Vec2(std::sin(source.aim), std::cos(source.aim)) * source.speed.middle();
    if (!source.ribbon) return parcel;
    // A jet is as thick as its discharge makes it, and a sheet is never wider than its lip.
    const double needed = discharge / std::max(length(parcel.velocity), 0.3);
    parcel.thickness =
        parcel.rising
            ? std::max(needed, 1.5 * source.size)
            : std::max(discharge > 0 ? std::min(needed, source.width) : source.width, 0.01);
    return parcel;
}

}  // namespace

double seconds_running(Range running, Clock clock, double tick_rate) {
    const auto from = [&](Tick tick) {
        const auto start = static_cast<double>(tick);
        return std::max(running.within({start / tick_rate, (start + 1) / tick_rate}).size(), 0.0);
    };
    const bool runs_on = running.min < static_cast<double>(clock.lap) / tick_rate;
    return std::max(from(clock.in_lap()), runs_on ? from(clock.in_lap() + clock.lap) : 0);
}

void Sources::retune(std::span<const SourceDesc> sources, std::span<const Pool> pools, Clock clock,
                     double tick_rate) {
    std::swap(before_, emitters_);
    emitters_.clear();
    for (const SourceDesc& source : sources) {
        const std::optional<Burst> burst = burst_for(source, pools, tick_rate);
        if (!burst) continue;
        const double discharge = discharge_of(source, *burst);
        const bool fills =
            std::ranges::any_of(pools, [](const Pool& pool) { return pool.desc().flow; });
        emitters_.push_back({*burst, source.key, source.ribbon ? 0 : source.rate, source.running, 0,
                             fills ? discharge : 0, source.ribbon, parcel_for(source, discharge)});
    }
    const double lap = static_cast<double>(clock.lap) / tick_rate;
    for (std::size_t index = 0; index < emitters_.size(); ++index) {
        Emitter& emitter = emitters_[index];
        if (lap > 0 && emitter.running.size() >= lap && emitter.running.min < lap) {
            // It never stops, so it has always been running, with a whole number of drops a lap.
            if (emitter.rate > 0)
                emitter.rate = std::max(1.0, std::round(emitter.rate * lap)) / lap;
            emitter.running = {emitter.running.min - lap, HUGE_VAL};
        }
        if (clock.in_lap() == 0 || before_.size() != emitters_.size()) continue;
        const Emitter& old = before_[index];
        const double run = emitter.running.clamp(static_cast<double>(clock.in_lap()) / tick_rate) -
                           emitter.running.min;
        emitter.head_start = old.head_start + run * (old.rate - emitter.rate);
    }
}

void Sources::emit(Clock clock, double tick_rate, std::vector<Burst>& bursts) const {
    const double lap = static_cast<double>(clock.lap) / tick_rate;
    for (const Emitter& emitter : emitters_) {
        emit_one(emitter, clock.in_lap(), tick_rate, bursts);
        // One that began late in the last lap runs on into this one.
        if (emitter.running.min < lap && emitter.running.size() < lap)
            emit_one(emitter, clock.in_lap() + clock.lap, tick_rate, bursts);
    }
}

void Sources::pour(Clock clock, double tick_rate, Streams& streams) const {
    for (const Emitter& emitter : emitters_) {
        double seconds = seconds_running(emitter.running, clock, tick_rate);
        if (seconds < 1e-9 || (emitter.discharge == 0 && !emitter.ribbon)) continue;
        Parcel parcel = emitter.parcel;
        if (emitter.ribbon) {
            parcel.volume = emitter.discharge * seconds;
            streams.add(parcel);
            continue;
        }
        // The unseen parcels fly as a few of the drops would.
        glsl::BurstRecord record = emitter.burst.record;
        if (record.shape == glsl::shape_drip) {
            std::vector<Burst> drips;
            emit_one(emitter, clock.in_lap(), tick_rate, drips);
            if (drips.empty()) continue;
            seconds = drips[0].record.count / emitter.rate;
        }
        record.key = emitter.key.with(clock.in_lap()).with("parcels").bits();
        record.count = static_cast<glsl::uint>(std::clamp(record.width * 2.0, 1.0, 8.0));
        for (glsl::uint index = 0; index < record.count; ++index) {
            const glsl::Droplet drop = glsl::launch(record, index);
            parcel.position = emitter.burst.origin() + Vec2(drop.position);
            parcel.velocity = drop.velocity;
            parcel.volume = emitter.discharge * seconds / record.count;
            streams.add(parcel);
        }
    }
}

void Sources::emit_one(const Emitter& emitter, Tick tick, double tick_rate,
                       std::vector<Burst>& bursts) {
    // Drop n leaves n / rate seconds after the start.
    const auto drops_before = [&](Tick moment) {
        const double time = emitter.running.clamp(static_cast<double>(moment) / tick_rate);
        return std::ceil((time - emitter.running.min) * emitter.rate + emitter.head_start - 1e-6);
    };
    const double first = drops_before(tick);
    const double count = drops_before(tick + 1) - first;
    if (count <= 0) return;
    const double leaves = emitter.running.min + (first - emitter.head_start) / emitter.rate;
    Burst& burst = bursts.emplace_back(emitter.burst);
    burst.record.key = emitter.key.with(tick).bits();
    burst.record.count = static_cast<glsl::uint>(count);
    burst.record.delay =
        static_cast<float>(std::max(0.0, leaves - static_cast<double>(tick) / tick_rate));
    burst.record.duration = static_cast<float>(count / emitter.rate);
}

}  // namespace springwater
