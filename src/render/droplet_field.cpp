#include "render/droplet_field.h"

#include <algorithm>
#include <array>
#include <bit>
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
constexpr Variant landing{"droplets/land.comp"};
constexpr Variant flying_among_blockers{"droplets/integrate.comp", {.blockers = true}};

bool can_park(const LiveBurst& live) {
    const Burst& burst = live.burst;
    return burst.record.count >= glsl::droplets_per_group && !glsl::is_splash(burst.record) &&
           !burst.owner.bubbly() && live.met == Met::nothing && live.age > burst.leaving();
}

glsl::Flight flight_of(const LiveBurst& live) {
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
      ledger_(std::min(limit, gl::Ring<glsl::Droplet>::longest()),
              gl::Ring<glsl::Flight>::longest()) {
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
    for (const Variant& variant : {spawning, flying, landing, retiring, flying_among_blockers})
        programs_->prepare(variant);
}

bool DropletField::is_ready() const {
    return programs_->is_ready(spawning) && programs_->is_ready(flying) &&
           programs_->is_ready(landing);
}

void DropletField::clear() {
    ledger_.clear();
    ticks_ = 0;
    blockers_.reset();

    count_copied_.reset();
    recent_count_ = {};
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    count_.write(0, {&recent_count_, 1});
}

void DropletField::step(const TickReport& report, Surfaces& surfaces) {
    const gl::Serials before = window();
    tick_rate_ = report.tick_rate;  // A new one restarts the scene, which clears the field.
    ledger_.begin_tick(report);
    run(retiring, {before.first, std::min(before.end, window().first)});
    spawn(before);

    // Rain that has met a blocker goes on tumbling after the last one has gone.
    const auto deflected = [&](const LiveBurst& live) {
        return live.met != Met::nothing && live.ends > report.tick;
    };
    const bool blocked =
        !report.blockers.empty() || (blockers_ && std::ranges::any_of(bursts(), deflected));
    if (!blocked) blockers_.reset();
    if (window().size() == 0) return;
    surfaces.stream(report.pools);
    if (blocked) {
        if (!blockers_) blockers_.emplace(gl::Serials{window().first, before.end});
        blockers_->prepare(report, window(), before.end);
    }
    const glsl::DropletStep work{.first = static_cast<glsl::uint>(window().first),
                                 .surface_count = static_cast<glsl::uint>(report.pools.size()),
                                 .seconds = static_cast<float>(1 / tick_rate_),
                                 .tick = ticks_};
    integrate(report, work);
    if (report.blockers.empty()) land_parked(report.tick, work);
    ++ticks_;
    park_bursts(report);
    ledger_.note_landings(report);
}

/// A large burst from a source is parked once it has all left, for as long as there is no blocker.
/// No other burst has a say in that, since a seek may have skipped it.
void DropletField::park_bursts(const TickReport& report) {
    const std::span<LiveBurst> bursts = ledger_.bursts();
    for (std::size_t index = 0; index < bursts.size(); ++index) {
        LiveBurst& live = bursts[index];
        if ((report.blockers.empty() && can_park(live)) == (live.parked != 0)) continue;
        live.parked = live.parked != 0 ? 0 : ticks_;
        glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
        flights_.write(ledger_.first_burst() + index, std::array{flight_of(live)});
    }
}

std::size_t DropletField::droplets_in_group() const {
    return glsl::droplets_per_group *
           std::clamp<std::size_t>(window().size() / enough_invocations, 1, most_droplets_each);
}

/// Moves the droplets of every burst that is not over or parked.
void DropletField::integrate(const TickReport& report, glsl::DropletStep work) {
    const std::size_t in_group = droplets_in_group();
    batches_.clear();
    bool joins = false;  // Nothing that is parked lies after the last batch.
    for (const LiveBurst& live : bursts()) {
        const bool stays = report.blockers.empty() && live.parked != 0;
        joins = joins && !stays;
        if (stays || live.ends < report.tick) continue;
        const std::size_t end = live.droplets.end - window().first;
        std::size_t first = std::max(live.droplets.first, window().first) - window().first;
        // The last batch goes on into it if it can, over any that are over.
        if (std::exchange(joins, true) && first < batches_.back().x + in_group)
            first = batches_.back().y =
                static_cast<glsl::uint>(std::min(end, batches_.back().x + in_group));
        for (; first < end; first += in_group)
            batches_.emplace_back(first, std::min(end, first + in_group), 0, 0);
    }
    batch_row_.stream_to(glsl::list_unit, batches_);
    dispatch(blockers_ ? flying_among_blockers : flying, batches_.size(), work);
}

void DropletField::land_parked(Tick now, glsl::DropletStep work) {
    static_assert(most_droplets_each <= 32, "land.comp has a bit for each");
    const std::size_t in_group = droplets_in_group();
    batches_.clear();
    for (const LiveBurst& live : bursts()) {
        // The first tick aloft brings out any that were still hidden, and clears any that landed.
        if (live.parked == 0 || live.ticks_aloft > 1 || live.ends < now) continue;
        const auto crest = static_cast<float>(ledger_.crest() - live.burst.origin().y +
                                              live.burst.largest_radius());
        const std::size_t end = live.droplets.end - window().first;
        for (std::size_t first = std::max(live.droplets.first, window().first) - window().first;
             first < end; first += in_group)
            batches_.emplace_back(first, std::min(end, first + in_group),
                                  std::bit_cast<glsl::uint>(crest), 0);
    }
    if (batches_.empty()) return;
    batch_row_.stream_to(glsl::list_unit, batches_);
    dispatch(landing, batches_.size(), work);
}

void DropletField::spawn(gl::Serials before) {
    const std::span<const glsl::BurstRecord> records = ledger_.new_records();
    const gl::Serial first_new = ledger_.first_burst() + bursts().size() - records.size();

    // Resizing copies what the last step wrote.
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    droplets_.fit(window().size(), {window().first, before.end});
    flights_.fit(bursts().size(), {ledger_.first_burst(), first_new});
    new_flights_.clear();
    for (const LiveBurst& live : bursts().last(records.size()))
        new_flights_.push_back(flight_of(live));
    flights_.write(first_new, new_flights_);
    records_.stream_as_storage(glsl::bursts_binding, records);
    run(spawning, {std::max(before.end, window().first), window().end},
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
    std::vector<glsl::Droplet> droplets = droplets_.read(window());
    for (const LiveBurst& live : bursts()) {
        if (live.parked == 0) continue;
        const glsl::BurstRecord& record = live.burst.record;
        const auto behind = static_cast<float>((ticks_ - live.parked) / tick_rate_);
        const gl::Serial first = std::max(live.droplets.first, window().first);
        for (glsl::Droplet& droplet :
             std::span(droplets).subspan(first - window().first, live.droplets.end - first)) {
            droplet = glsl::fly(droplet, record.gravity, record.drag, behind);
            droplet.age += behind;
        }
    }
    return droplets;
}

}  // namespace springwater
