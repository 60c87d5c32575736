#include "render/burst_ledger.h"

#include <algorithm>
#include <array>
#include <utility>

#include "render/spray_extent.h"
#include "sim/spray/blocker_table.h"

namespace springwater {
namespace {

/// The y of each pool's lowest wave, found when it is first asked for.
class Troughs {
public:
    explicit Troughs(std::span<const PoolFrame> pools) : pools_(pools) {}

    double of(std::size_t pool) {
        std::optional<double>& trough = known_.at(pool);
        if (!trough) trough = pools_[pool].shape.level() + std::ranges::min(pools_[pool].heights);
        return *trough;
    }

private:
    std::span<const PoolFrame> pools_;
    std::array<std::optional<double>, glsl::most_surfaces> known_;
};

}  // namespace

void BurstLedger::clear() {
    bursts_.clear();
    window_ = {};
    first_burst_ = 0;
}

void BurstLedger::begin_tick(const TickReport& report) {
    admit(report);
    drop_old_bursts(report.tick);
    for (LiveBurst& live : bursts_) live.age += 1 / report.tick_rate;
    note_hollows(report);
    note_solids(report);
    note_aloft(report);
}

std::span<const glsl::BurstRecord> BurstLedger::new_records() const {
    return std::span(new_records_).last(std::min(new_records_.size(), bursts_.size()));
}

void BurstLedger::admit(const TickReport& report) {
    new_records_.clear();
    for (const Burst& burst : report.bursts) {
        const Tick ends = report.tick + burst.ticks(report.tick_rate);
        const Tally before =
            std::exchange(thrown_, {thrown_.droplets + burst.record.count, thrown_.bursts + 1});
        if (ends <= report.first_drawn) continue;
        const gl::Serials droplets{window_.end, window_.end + burst.record.count};
        bursts_.push_back({.droplets = droplets,
                           .burst = burst,
                           .thrown_before = before,
                           .ends = ends,
                           .ceiling = ceiling_of(burst.record)});
        new_records_.push_back(burst.record);
        new_records_.back().first = static_cast<glsl::uint>(droplets.first);
        window_.end = droplets.end;
    }
}

void BurstLedger::drop_old_bursts(Tick now) {
    auto oldest = bursts_.begin();
    for (; oldest != bursts_.end(); ++oldest) {
        const Tally before = oldest->thrown_before;
        const std::size_t since = thrown_.droplets - before.droplets;
        const bool over = oldest->ends <= now || thrown_.bursts - before.bursts > most_bursts_;
        const std::size_t surplus = since - std::min(since, most_droplets_);
        window_.first = over ? oldest->droplets.end
                             : std::min(oldest->droplets.first + surplus, oldest->droplets.end);
        if (window_.first < oldest->droplets.end) break;
        ++first_burst_;
    }
    bursts_.erase(bursts_.begin(), oldest);
}

/// A spray's droplets leave from the surface as it then is: see release().
void BurstLedger::note_hollows(const TickReport& report) {
    Troughs troughs(report.pools);
    for (LiveBurst& live : bursts_) {
        const glsl::BurstRecord& record = live.burst.record;
        if (record.shape != glsl::shape_spray ||
            live.age > live.burst.leaving() + 2 / report.tick_rate)
            continue;
        live.sunk = std::max(live.sunk, live.burst.origin().y - troughs.of(record.pool) +
                                            live.burst.largest_radius());
    }
}

/// Finds the bursts that can no longer be taken to fly freely.
void BurstLedger::note_solids(const TickReport& report) {
    if (report.blockers.empty()) return;
    std::optional<Bounds> still;
    std::optional<Bounds> moving;
    const bool tiles = !report.pools.empty() && report.pools[0].endless;
    for (const Blocker& blocker : report.blockers) {
        Bounds swept = swept_bounds(blocker);
        if (tiles) swept.x = {-HUGE_VAL, HUGE_VAL};
        join(blocker.pose == blocker.before ? still : moving, swept);
    }
    const double seconds = 1 / report.tick_rate;
    for (LiveBurst& live : bursts_) {
        // No less than holding_gap().
        const double margin = 2 * live.burst.largest_radius() + 0.01 +
                              (1 + live.burst.record.gravity * seconds) * seconds;
        const auto may_touch = [&](const std::optional<Bounds>& solids) {
            if (!solids) return false;
            const Vec2 shared = extent_of(live, seconds).bounds.within(*solids).size();
            return std::min(shared.x, shared.y) >= -margin;
        };
        if (live.met == Met::nothing && may_touch(still)) live.met = Met::still_solid;
        if (live.met != Met::moving_solid && may_touch(moving)) live.met = Met::moving_solid;
    }
}

void BurstLedger::note_landings(const TickReport& report) {
    Troughs troughs(report.pools);
    for (LiveBurst& live : bursts_) {
        const Burst& burst = live.burst;
        // A splash's burst may also stand for a sheet, a cavity, a puff of mist or a ring.
        const bool only_droplets = burst.record.shape != glsl::shape_shed && burst.cavity == 0 &&
                                   burst.mist == 0 && (burst.ring == 0 || live.age > ring_seconds);
        const bool may_be_falling = live.age * burst.record.gravity > burst.record.slowest;
        if (live.ends <= report.tick + 1 || !only_droplets || !may_be_falling ||
            live.met != Met::nothing)
            continue;
        const Bounds bounds = extent_of(live, 0).bounds;
        for (std::size_t index = 0; index < report.pools.size(); ++index) {
            const PoolFrame& pool = report.pools[index];
            if (bounds.y.max > pool.shape.level() || !must_land_in(pool, index, burst, bounds.x))
                continue;
            if (bounds.y.max < troughs.of(index) - burst.largest_radius())
                live.ends = report.tick + 1;
        }
    }
}

void BurstLedger::note_aloft(const TickReport& report) {
    if (std::ranges::none_of(bursts_, &LiveBurst::parked)) return;
    crest_ = -HUGE_VAL;
    for (const PoolFrame& pool : report.pools)
        crest_ = std::max(crest_, pool.shape.level() + std::ranges::max(pool.heights));
    for (LiveBurst& live : bursts_) {
        const bool aloft = live.parked != 0 &&
                           live.age + 1 / report.tick_rate < live.burst.record.lifetime &&
                           extent_of(live, 0).bounds.y.min - live.burst.largest_radius() > crest_;
        live.ticks_aloft = aloft ? live.ticks_aloft + 1 : 0;
    }
}

}  // namespace springwater
