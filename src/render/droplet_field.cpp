#include "render/droplet_field.h"

#include <algorithm>
#include <array>
#include <utility>

namespace springwater {

static_assert(sizeof(glsl::Droplet) == 32);
static_assert(sizeof(glsl::Flight) == 64);
static_assert(sizeof(glsl::BurstRecord) % 8 == 0, "std430 rounds it up to its vec2s");

namespace {

/// So many keep a laptop's GPU busy. Past that, each is given more droplets to move.
constexpr std::size_t enough_invocations = 16'384;
constexpr std::size_t most_droplets_each = 16;

constexpr Variant spawning{"droplets/spawn.comp"};
constexpr Variant retiring{"droplets/retire.comp"};
constexpr Variant flying{"droplets/integrate.comp"};
constexpr Variant flying_among_blockers{"droplets/integrate.comp", {.blockers = true}};

glsl::Flight flight_of(const DropletField::LiveBurst& live) {
    const glsl::BurstRecord& record = live.burst.record;
    return {.origin = record.origin,
            .catchers = record.catchers,
            .pool = record.pool,
            .shape = record.shape,
            .gravity = record.gravity,
            .drag = record.drag,
            .lifetime = record.lifetime,
            .key = record.key - static_cast<glsl::uint>(live.droplets.first),
            .tumbling_gravity = record.tumbling_gravity,
            .swells_for = glsl::drop_swells_for * record.crown.rise,
            .misty = record.shape == glsl::shape_shed ? 0.45F * record.radius : HUGE_VALF,
            .parked = live.parked};
}

}  // namespace

DropletField::DropletField(Programs& programs, std::size_t limit)
    : programs_(&programs),
      limit_(std::min(limit, gl::Ring<glsl::Droplet>::longest())),
      most_bursts_(gl::Ring<glsl::Flight>::longest()) {
    clear();
}

void DropletField::prepare_programs() {
    if (std::exchange(prepared_, true)) return;
    // The compiler is told the formats of what is bound, so these stand in for the blockers' rows.
    const gl::TexelRow<glsl::vec4> table("no blockers", GL_RGBA32F);
    table.bind(glsl::blockers_unit);
    droplets_.bind_as_image(glsl::detours_image);
    droplets_.bind_as_image(glsl::droplets_image);
    flights_.bind(glsl::flights_unit);
    batch_row_.bind(glsl::list_unit);
    for (const Variant& variant : {spawning, flying, retiring, flying_among_blockers})
        programs_->prepare(variant);
}

bool DropletField::is_ready() const {
    return programs_->is_ready(spawning) && programs_->is_ready(flying);
}

void DropletField::clear() {
    bursts_.clear();
    window_ = {};
    first_burst_ = 0;
    ticks_ = 0;
    blockers_.reset();

    count_copied_.reset();
    recent_count_ = {};
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    count_.write(0, {&recent_count_, 1});
}

void DropletField::step(const TickReport& report, Surfaces& surfaces) {
    const gl::Serials before = window_;
    tick_rate_ = report.tick_rate;  // A new one restarts the scene, which clears the field.
    admit(report);
    drop_old_bursts(report.tick);
    run(retiring, {before.first, std::min(before.end, window_.first)});
    spawn(before);
    for (LiveBurst& live : bursts_) live.age += 1 / tick_rate_;

    // Rain that has met a blocker goes on tumbling after the last one has gone.
    const auto deflected = [&](const LiveBurst& live) {
        return live.met != Met::nothing && live.ends > report.tick;
    };
    const bool blocked =
        !report.blockers.empty() || (blockers_ && std::ranges::any_of(bursts_, deflected));
    if (!blocked) blockers_.reset();
    if (window_.size() == 0) return;
    surfaces.stream(report.pools);
    note_hollows(report);
    note_solids(report);
    clear_above_ = blocked ? HUGE_VAL : -HUGE_VAL;
    for (const PoolFrame& pool : report.pools)
        clear_above_ = std::max(clear_above_, pool.shape.level() + std::ranges::max(pool.heights));
    if (blocked) prepare_blockers(report, before.end);
    integrate(blocked ? flying_among_blockers : flying, report);
    ++ticks_;
    park_bursts();
    note_landings(report);
}

bool DropletField::can_park(const LiveBurst& live) const {
    const Burst& burst = live.burst;
    return burst.record.count >= glsl::droplets_per_group && !glsl::is_splash(burst.record) &&
           !burst.owner.bubbly() && live.met == Met::nothing && live.age > burst.leaving() &&
           live.age < burst.record.lifetime &&
           lowest_of(live) - burst.largest_radius() > clear_above_;
}

/// One that has just been moved, and is above the water, has no droplet left under it.
void DropletField::park_bursts() {
    for (std::size_t index = 0; index < bursts_.size(); ++index) {
        LiveBurst& live = bursts_[index];
        if (can_park(live) == (live.parked != 0)) continue;
        live.parked = live.parked != 0 ? 0 : ticks_;
        glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
        flights_.write(first_burst_ + index, std::array{flight_of(live)});
    }
}

/// Moves the droplets of every burst that is not over.
void DropletField::integrate(const Variant& variant, const TickReport& report) {
    const std::size_t each =
        std::clamp<std::size_t>(window_.size() / enough_invocations, 1, most_droplets_each);
    const std::size_t in_group = each * glsl::droplets_per_group;
    batches_.clear();
    bool joins = false;  // Nothing that is parked lies after the last batch.
    for (const LiveBurst& live : bursts_) {
        const bool stays = live.parked != 0 && can_park(live);
        joins = joins && !stays;
        if (stays || live.ends < report.tick) continue;
        const std::size_t end = live.droplets.end - window_.first;
        std::size_t first = std::max(live.droplets.first, window_.first) - window_.first;
        // The last batch goes on into it if it can, over any that are over.
        if (std::exchange(joins, true) && first < batches_.back().x + in_group)
            first = batches_.back().y =
                static_cast<glsl::uint>(std::min(end, batches_.back().x + in_group));
        for (; first < end; first += in_group)
            batches_.emplace_back(first, std::min(end, first + in_group));
    }
    batch_row_.stream_to(glsl::list_unit, batches_);
    dispatch(variant, batches_.size(),
             {.first = static_cast<glsl::uint>(window_.first),
              .surface_count = static_cast<glsl::uint>(report.pools.size()),
              .seconds = static_cast<float>(1 / tick_rate_),
              .tick = ticks_});
}

/// Ends the bursts that have wholly come down into a pool. A burst's span allows for a miss.
void DropletField::note_landings(const TickReport& report) {
    std::array<std::optional<double>, glsl::most_surfaces> troughs;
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
            std::optional<double>& trough = troughs.at(index);
            if (!trough) trough = pool.shape.level() + std::ranges::min(pool.heights);
            if (bounds.y.max < *trough - burst.largest_radius()) live.ends = report.tick + 1;
        }
    }
}

void DropletField::admit(const TickReport& report) {
    new_records_.clear();
    for (const Burst& burst : report.bursts) {
        const Tick ends = report.tick + burst.ticks(tick_rate_);
        // Skipping one behind a kept burst would change which droplets a full ring gives up.
        if (bursts_.empty() && ends <= report.first_drawn) continue;
        const gl::Serials droplets{window_.end, window_.end + burst.record.count};
        bursts_.push_back({.droplets = droplets,
                           .burst = burst,
                           .ends = ends,
                           .ceiling = ceiling_of(burst.record)});
        new_records_.push_back(burst.record);
        new_records_.back().first = static_cast<glsl::uint>(droplets.first);
        window_.end = droplets.end;
    }
}

void DropletField::drop_old_bursts(Tick now) {
    if (window_.size() > limit_) window_.first = window_.end - limit_;
    if (bursts_.size() > most_bursts_)
        window_.first =
            std::max(window_.first, bursts_[bursts_.size() - most_bursts_].droplets.first);
    auto oldest = bursts_.begin();
    for (;
         oldest != bursts_.end() && (oldest->ends <= now || oldest->droplets.end <= window_.first);
         ++oldest) {
        window_.first = std::max(window_.first, oldest->droplets.end);
        ++first_burst_;
    }
    bursts_.erase(bursts_.begin(), oldest);
}

/// A spray's droplets leave from the surface as it then is: see release().
void DropletField::note_hollows(const TickReport& report) {
    std::array<std::optional<double>, glsl::most_surfaces> lowest;
    for (LiveBurst& live : bursts_) {
        const glsl::BurstRecord& record = live.burst.record;
        if (record.shape != glsl::shape_spray || live.age > live.burst.leaving() + 2 / tick_rate_)
            continue;
        std::optional<double>& hollow = lowest.at(record.pool);
        const PoolFrame& pool = report.pools[record.pool];
        if (!hollow) hollow = pool.shape.level() + std::ranges::min(pool.heights);
        live.sunk =
            std::max(live.sunk, live.burst.origin().y - *hollow + live.burst.largest_radius());
    }
}

/// Finds the bursts that can no longer be taken to fly freely.
void DropletField::note_solids(const TickReport& report) {
    if (report.blockers.empty()) return;
    std::optional<Bounds> still;
    std::optional<Bounds> moving;
    for (const Blocker& blocker : report.blockers)
        join(blocker.pose == blocker.before ? still : moving, swept_bounds(blocker));
    const double seconds = 1 / tick_rate_;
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

void DropletField::prepare_blockers(const TickReport& report, gl::Serial old_end) {
    if (!blockers_) blockers_.emplace(gl::Serials{window_.first, old_end});
    blockers_->prepare(report, window_, old_end);
}

void DropletField::spawn(gl::Serials before) {
    const std::span<const glsl::BurstRecord> records =
        std::span(new_records_).last(std::min(new_records_.size(), bursts_.size()));
    const gl::Serial first_new = first_burst_ + bursts_.size() - records.size();

    // Resizing copies what the last step wrote.
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    droplets_.fit(window_.size(), {window_.first, before.end});
    flights_.fit(bursts_.size(), {first_burst_, first_new});
    new_flights_.clear();
    for (const LiveBurst& live : std::span(bursts_).last(records.size()))
        new_flights_.push_back(flight_of(live));
    flights_.write(first_new, new_flights_);
    records_.stream_as_storage(glsl::bursts_binding, records);
    run(spawning, {std::max(before.end, window_.first), window_.end},
        {.first_burst = static_cast<glsl::uint>(first_new),
         .burst_count = static_cast<glsl::uint>(records.size())});
}

void DropletField::run(const Variant& variant, gl::Serials droplets, glsl::DropletStep work) {
    work.first = static_cast<glsl::uint>(droplets.first);
    work.count = static_cast<glsl::uint>(droplets.size());
    dispatch(variant, (droplets.size() + glsl::droplets_per_group - 1) / glsl::droplets_per_group,
             work);
}

void DropletField::dispatch(const Variant& variant, std::size_t groups, glsl::DropletStep work) {
    if (groups == 0) return;
    work.droplet_mask = droplet_mask();
    work.burst_mask = burst_mask();
    work.detour_mask = detour_mask();
    uniforms_.set(work);
    droplets_.bind_as_image(glsl::droplets_image);
    flights_.bind(glsl::flights_unit);
    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT);
    count_.bind_as_storage(glsl::count_binding);
    programs_->use(variant);
    glDispatchCompute(static_cast<GLuint>(groups), 1, 1);
}

void DropletField::bind() const {
    droplets_.bind(glsl::droplets_unit);
    flights_.bind(glsl::flights_unit);
    if (blockers_) blockers_->bind_for_drawing();
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT);
}

glsl::DropletCount DropletField::recent_count() {
    if (count_copied_) {
        if (!count_copied_->passed()) return recent_count_;
        count_copy_.read(0, {&recent_count_, 1});
    }
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    count_copy_.copy_from(count_, 0, 0, 1);
    count_copied_.emplace();
    return recent_count_;
}

glsl::DropletCount DropletField::count() const {
    glsl::DropletCount counted{};
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    count_.read(0, {&counted, 1});
    return counted;
}

std::vector<glsl::Droplet> DropletField::read_back() const {
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    std::vector<glsl::Droplet> droplets = droplets_.read(window_);
    for (const LiveBurst& live : bursts_) {
        if (live.parked == 0) continue;
        const glsl::BurstRecord& record = live.burst.record;
        const auto behind = static_cast<float>((ticks_ - live.parked) / tick_rate_);
        const gl::Serial first = std::max(live.droplets.first, window_.first);
        for (glsl::Droplet& droplet :
             std::span(droplets).subspan(first - window_.first, live.droplets.end - first)) {
            droplet = glsl::fly(droplet, record.gravity, record.drag, behind);
            droplet.age += behind;
        }
    }
    return droplets;
}

}  // namespace springwater
