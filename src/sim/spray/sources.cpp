#include "sim/spray/sources.h"

#include <algorithm>
#include <cmath>

#include "playback/sight.h"
#include "playback/spray_look.h"

namespace springwater {
namespace {

/// A steady stream of drops, in the terms that every kind of source comes down to.
struct Stream {
    Vec2 origin{0};
    double width = 0;
    double rate = 0;
    Vec2 carry{0};
    Range speed;
    double aim = 0;
    double angle_spread = 0;
    double gravity = 0;
    glsl::uint shape = glsl::shape_stream;
    int samples = 4;
};

/// The weight and churn of a stream's drops. Together they may dent the surface only so far, or a
/// waterfall would dig to the floor; what is held back stirs it at random instead.
Landing landing_for(const SourceDef& source, const Stream& stream) {
    const double mass = source.size * source.size;
    const double load = stream.rate * mass / (0.25 * std::max(1.0, stream.width / 1.5));
    const double kept = 1 / (1 + load);
    return {source.ripple * mass * kept, 8 * (1 - kept), source.spray, stream.samples};
}

}  // namespace

class Sources::Builder {
public:
    Builder(const Scene& scene, std::span<const Pool> pools, Bounds sight,
            std::vector<Emitter>& emitters)
        : scene_(scene), pools_(pools), sight_(sight), emitters_(emitters) {}

    void operator()(const RainDef& rain, Owner owner) {
        const std::vector<Range> areas = areas_under(rain);
        double total = 0;
        for (const Range area : areas) total += area.size();
        for (const Range area : areas) {
            const double slant = radians(rain.slant);
            const Vec2 ground(area.middle(), level_under(area, rain.source));
            add(rain.source, owner,
                {.origin = ground + Vec2(-std::tan(slant), 1) * rain.height,
                 .width = area.size(),
                 .rate = total > 0 ? rain.rate * area.size() / total : rain.rate,
                 .speed = {0.85 * rain.speed, 1.15 * rain.speed},
                 .aim = std::numbers::pi - slant,
                 .samples = 32});
        }
    }

    void operator()(const DripDef& drip, Owner owner) {
        add(drip.source, owner,
            {.origin = drip.position,
             .rate = 1 / drip.period,
             .gravity = scene_.gravity,
             .shape = glsl::shape_drip});
    }

    void operator()(const WaterfallDef& fall, Owner owner) {
        add(fall.source, owner,
            {.origin = fall.position,
             .width = fall.width,
             .rate = fall.rate,
             .carry = fall.velocity,
             .speed = {0, 0.15 + 0.08 * length(fall.velocity)},
             .angle_spread = std::numbers::pi,
             .gravity = scene_.gravity});
    }

    void operator()(const FountainDef& fountain, Owner owner) {
        add(fountain.source, owner,
            {.origin = fountain.position,
             .width = fountain.source.size,
             .rate = fountain.rate,
             .speed = {0.8 * fountain.speed, 1.05 * fountain.speed},
             .aim = radians(fountain.aim),
             .angle_spread = radians(fountain.angle_spread),
             .gravity = scene_.gravity,
             .shape = glsl::shape_jet});
    }

    void operator()(const BubblesDef& bubbles, Owner owner) {
        const std::optional<std::size_t> home = pool_holding(bubbles.position, bubbles.source);
        if (!home) return;
        add(bubbles.source, owner,
            {.origin = bubbles.position,
             .width = bubbles.width,
             .rate = bubbles.rate,
             .carry = {pools_[*home].def().current, 0},
             .speed = {0.75 * bubbles.speed, 1.25 * bubbles.speed},
             .angle_spread = radians(6),
             .shape = glsl::shape_bubble});
    }

private:
    void add(const SourceDef& source, Owner owner, const Stream& stream) {
        // A jet or a bubble may start under water. Anything else that starts in a pool, or at its
        // lip, is spilling out of that one.
        const bool rises = stream.shape == glsl::shape_jet || stream.shape == glsl::shape_bubble;
        const std::optional<std::size_t> home =
            rises ? pool_holding(stream.origin, source) : std::nullopt;
        const auto catches = [&](const Pool& pool) {
            const PoolDef& def = pool.def();
            const Vec2 nearest(def.x_range().clamp(stream.origin.x),
                               def.y_range().clamp(stream.origin.y));
            const Vec2 away = glm::abs(stream.origin - nearest);
            const bool spills = !rises && away.x <= stream.width / 2 && away.y < 0.09;
            return def.answers_to(source.pool) && !spills;
        };
        const glsl::BurstRecord record{
            .origin = glsl::place_of(stream.origin),
            .carry = stream.carry,
            .catchers = catchers_where(pools_, catches),
            .pool = home ? static_cast<glsl::uint>(*home) : glsl::no_pool,
            .shape = stream.shape,
            .width = static_cast<float>(stream.width),
            .aim = static_cast<float>(stream.aim),
            .angle_spread = static_cast<float>(stream.angle_spread),
            .slowest = static_cast<float>(stream.speed.min),
            .fastest = static_cast<float>(stream.speed.max),
            .radius = static_cast<float>(source.size / 2),
            .gravity = static_cast<float>(stream.gravity),
            .lifetime = static_cast<float>(home && stream.shape == glsl::shape_bubble
                                               ? time_to_surface(stream, pools_[*home].def())
                                               : lifetime_of(stream))};
        Burst burst{record, owner, record.lifetime + 1 / scene_.tick_rate,
                    landing_for(source, stream)};
        outlast(burst, sight_);
        const RandomKey own = scene_.key().with(static_cast<int>(owner.kind));
        emitters_.push_back(
            {.burst = burst,
             .key = own.for_thing(source.name, {source.time, stream.origin.x, stream.origin.y}),
             .rate = stream.rate,
             .running = {source.time, source.time + source.duration.value_or(HUGE_VAL)}});
    }

    /// Of the slowest bubble, with some to spare for waves and a rising level.
    static double time_to_surface(const Stream& stream, const PoolDef& pool) {
        const double seconds = 1.1 * (pool.top - stream.origin.y + 1) / stream.speed.min;
        return std::clamp(seconds, usual_droplet_life, longest_droplet_life);
    }

    /// Long enough for the last drop to fall well past every pool, if that is soon.
    double lifetime_of(const Stream& stream) const {
        double lowest = stream.origin.y;
        for (const Pool& pool : pools_) lowest = std::min(lowest, pool.def().bottom);
        const double fall = stream.origin.y - lowest + 5;
        const double steepest = std::cos(std::max(
            0.0, std::abs(std::remainder(stream.aim, 2 * std::numbers::pi)) - stream.angle_spread));
        const double rise =
            stream.carry.y + steepest * (steepest > 0 ? stream.speed.max : stream.speed.min);
        const double closing = std::sqrt(rise * rise + 2 * stream.gravity * fall) - rise;
        return closing * usual_droplet_life > 2 * fall ? 2 * fall / closing : usual_droplet_life;
    }

    std::optional<std::size_t> pool_holding(Vec2 point, const SourceDef& source) const {
        for (std::size_t index = 0; index < pools_.size(); ++index) {
            const PoolDef& pool = pools_[index].def();
            if (pool.answers_to(source.pool) && pool.holds(point)) return index;
        }
        return std::nullopt;
    }

    /// The stretches that rain falls on: its own, or those that the pools cover.
    std::vector<Range> areas_under(const RainDef& rain) const {
        std::vector<Range> spans;
        for (const Pool& pool : pools_) {
            if (pool.def().answers_to(rain.source.pool)) spans.push_back(pool.def().x_range());
        }
        if (spans.empty()) spans.push_back(PoolDef().x_range());
        std::ranges::sort(spans, {}, &Range::min);
        std::vector<Range> areas{spans.front()};
        for (const Range span : spans) {
            if (span.min > areas.back().max) areas.push_back(span);
            areas.back() = areas.back().joined(span);
        }
        if (!rain.left && !rain.width) return areas;
        const double left = rain.left.value_or(areas.front().min);
        return {{left, rain.width ? left + *rain.width : std::max(left, areas.back().max)}};
    }

    double level_under(Range area, const SourceDef& source) const {
        std::optional<double> highest;
        for (const Pool& pool : pools_) {
            const PoolDef& def = pool.def();
            if (!def.answers_to(source.pool) || !def.x_range().overlaps(area)) continue;
            highest = std::max(def.top, highest.value_or(def.top));
        }
        return highest.value_or(0);
    }

    const Scene& scene_;
    std::span<const Pool> pools_;
    Bounds sight_;
    std::vector<Emitter>& emitters_;
};

void Sources::retune(const Scene& scene, std::span<const Pool> pools, Bounds sight, Clock clock) {
    std::swap(before_, emitters_);
    emitters_.clear();
    for_sources(scene, Builder(scene, pools, sight, emitters_));
    const double lap = scene.time_of(clock.lap);
    for (std::size_t index = 0; index < emitters_.size(); ++index) {
        Emitter& emitter = emitters_[index];
        if (lap > 0 && emitter.running.size() >= lap && emitter.running.min < lap) {
            // It never stops, so it has always been running, with a whole number of drops a lap.
            if (emitter.rate > 0)
                emitter.rate = std::max(1.0, std::round(emitter.rate * lap)) / lap;
            emitter.running = {emitter.running.min - lap, HUGE_VAL};
        }
        if (clock.in_scene() == 0 || before_.size() != emitters_.size()) continue;
        const Emitter& old = before_[index];
        const double run =
            emitter.running.clamp(scene.time_of(clock.in_scene())) - emitter.running.min;
        emitter.head_start = old.head_start + run * (old.rate - emitter.rate);
    }
}

double Sources::total_life() const {
    double seconds = 0;
    for (const Emitter& emitter : emitters_) seconds += emitter.burst.span;
    return seconds;
}

void Sources::emit(Clock clock, double tick_rate, std::vector<Burst>& bursts) const {
    const double lap = static_cast<double>(clock.lap) / tick_rate;
    for (const Emitter& emitter : emitters_) {
        emit_one(emitter, clock.in_scene(), tick_rate, bursts);
        // One that began late in the last lap runs on into this one.
        if (emitter.running.min < lap && emitter.running.size() < lap)
            emit_one(emitter, clock.in_scene() + clock.lap, tick_rate, bursts);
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
