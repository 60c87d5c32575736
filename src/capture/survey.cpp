#include "capture/survey.h"

#include "render/crown_shape.h"

namespace springwater {
namespace {

constexpr double seconds_apart = 0.04;
/// How long past the scene's end a trim waits for liquid to land.
constexpr double longest_wait = 60;
/// Droplets past this many are not followed one by one, and cannot be strays.
constexpr std::size_t most_tracks = 4'000'000;

/// The part of a surface that stands out from its level.
std::optional<Bounds> disturbance_of(const PoolFrame& pool, const Look& look, Part part) {
    constexpr double noticed = 0.06;
    std::optional<Bounds> bounds;
    // A container's liquid is all effect, and its rectangle goes with it.
    if (pool.container && part != Part::splash) return pool.shape.bounds();
    for (std::size_t node = 0; node < pool.heights.size(); ++node) {
        const float level = pool.level_at(pool.node_x(node) - pool.shape.extent().min);
        const double top = pool.shape.level() + level;
        const double height = pool.heights[node] - level;
        const double shown = part == Part::splash ? height - look.line_width : std::abs(height);
        if (shown > noticed)
            join(bounds, Bounds{{pool.node_x(node), pool.node_x(node)},
                                Range{top, top}.joined({top + height, top + height})});
    }
    return bounds;
}

/// A drop that misses every pool has as good as landed once it is under this.
double lowest_level(const Frame& frame) {
    double lowest = HUGE_VAL;
    for (const PoolFrame& pool : frame.pools) {
        lowest = std::min(lowest, pool.shore != nullptr
                                      ? pool.shape.lowest()
                                      : pool.shape.level() + std::ranges::min(pool.heights));
    }
    return frame.pools.empty() ? -HUGE_VAL : lowest;
}

std::optional<double> waterline_of(const Burst& burst, const Frame& frame) {
    if (burst.record.pool == glsl::no_pool) return std::nullopt;
    const PoolFrame& pool = frame.pools[burst.record.pool];
    return pool.shape.level() + pool.level_at(burst.origin().x - pool.shape.extent().min);
}

/// Whether a source has thrown anything since a time. Its spray may then never end.
bool pours_after(double time, const DropletField& field, double now) {
    return std::ranges::any_of(field.bursts(), [&](const LiveBurst& live) {
        const Owner::Kind kind = live.burst.owner.kind;
        return kind != Owner::Kind::pool && kind != Owner::Kind::trail && now - live.age > time;
    });
}

}  // namespace

Survey::Survey(const RenderPlan& plan)
    : plan_(&plan),
      window_(plan.surveyed()),
      next_time_(window_.min),
      origin_(plan.camera_for(plan.scene()).center) {}

bool Survey::advance(Player& player, const DropletField& field, double until,
                     const Player::KeepGoing& keep_going) {
    while (!seen_all_) {
        // Droplets are read back as a whole tick leaves them, so the rest is taken then too.
        const double rate = plan_->scene().tick_rate;
        const double time = std::ceil(next_time_ * rate - 1e-6) / rate;
        if (time > until) break;
        if (!player.seek(time, keep_going)) return false;
        next_time_ += seconds_apart;
        seen_all_ = !look_at(player.frame(), field, {time, plan_->camera_for(player.shown())});
        if (!seen_all_ && !keep_going()) return false;
    }
    return true;
}

bool Survey::look_at(const Frame& frame, const DropletField& field, Effect::Moment moment) {
    surroundings_.emplace_back();
    note_hits(frame, field, moment.time);
    const bool drops = look_at_droplets(frame, field, moment);
    effect_.unfinished = look_at_sheets(frame, field, moment) || drops;
    look_at_surfaces(frame);
    effect_.moments.push_back(moment);
    if (next_time_ <= window_.max) return true;
    const ExportDef& settings = plan_->settings();
    if (!settings.trim || settings.to) return false;
    // A hit in the last moments has not been seen yet.
    return moment.time < window_.max ||
           (effect_.unfinished && moment.time < window_.max + longest_wait &&
            !pours_after(window_.max + 1, field, moment.time));
}

void Survey::note_hits(const Frame& frame, const DropletField& field, double time) {
    const auto note = [&](Effect::Hit hit) {
        hit.time = std::max(hit.time, window_.min);
        if (!effect_.first_hit || hit.time < effect_.first_hit->time) effect_.first_hit = hit;
    };
    for (const LiveBurst& live : field.bursts()) {
        if (is_thrown_up(live.burst.owner) &&
            time - live.age > window_.min - frame.tick_seconds / 2)
            note({time - live.age, live.burst.origin().x, waterline_of(live.burst, frame)});
    }
}

bool Survey::look_at_droplets(const Frame& frame, const DropletField& field,
                              Effect::Moment& moment) {
    const std::vector<glsl::Droplet> droplets = field.read_back();
    const gl::Serials window = field.window();
    const double lowest = lowest_level(frame);
    const double landed = moment.time + std::max(seconds_apart, frame.tick_seconds);
    if (plan_->settings().strays > 0)
        tracks_.resize(std::min<std::size_t>(window.end, most_tracks));
    bool any = false;
    for (const LiveBurst& live : field.bursts()) {
        if (!is_thrown_up(live.burst.owner)) continue;
        for (gl::Serial serial = std::max(live.droplets.first, window.first);
             serial < live.droplets.end; ++serial) {
            const glsl::Droplet& droplet = droplets[serial - window.first];
            const Vec2 place = live.burst.origin() + Vec2(droplet.position);
            const bool waits = droplet.state == glsl::droplet_hidden || droplet.age <= 0;
            if (!glsl::is_live(droplet.state) || (!waits && place.y < lowest)) continue;
            any = true;
            if (waits) continue;
            const Bounds own = Bounds::around(place, Vec2(droplet.radius));
            join(moment.spray, own);
            if (serial >= tracks_.size()) {
                join(effect_.spray, own);
                effect_.landed = landed;
                continue;
            }
            Track& track = tracks_[serial];
            const glm::vec2 offset = place - origin_;
            track = {glm::min(track.least, offset), glm::max(track.most, offset),
                     std::max(track.radius, droplet.radius), static_cast<float>(landed)};
        }
    }
    return any;
}

bool Survey::look_at_sheets(const Frame& frame, const DropletField& field, Effect::Moment& moment) {
    const Part part = plan_->settings().part;
    bool any = false;
    CrownShape crown;
    for (const LiveBurst& live : field.bursts()) {
        if (!crown.trace(live.burst, live.age_in(frame), frame, 0.01)) continue;
        any = true;
        join(moment.spray, crown.bounds());
        join(effect_.spray, crown.bounds());
    }
    for (const Ribbon& ribbon : frame.ribbons.all()) {
        if (ribbon.owner.kind != Owner::Kind::fountain) continue;
        any = true;
        if (part == Part::droplets || part == Part::bodies) continue;
        for (const RibbonPoint& point : frame.ribbons.points().subspan(ribbon.first, ribbon.count))
            join(surroundings_.back().others, Bounds::around(point.position, Vec2(point.radius)));
    }
    if (any) effect_.landed = moment.time + std::max(seconds_apart, frame.tick_seconds);
    return any;
}

void Survey::look_at_surfaces(const Frame& frame) {
    const Part part = plan_->settings().part;
    for (std::size_t index = 0; index < frame.pools.size(); ++index) {
        if (part == Part::droplets || part == Part::bodies) break;
        const PoolFrame& pool = frame.pools[index];
        join(pool.container ? surroundings_.back().others : surroundings_.back().surfaces,
             disturbance_of(pool, frame.scene.pools[index].look, part));
    }
    for (const BodyFrame& body : frame.bodies) {
        if (body.moves && (part == Part::all || part == Part::bodies))
            join(surroundings_.back().others, Bounds::around(body.pose.position, Vec2(body.reach)));
    }
}

/// The top, the two sides and the end each give up their outermost drops, until those make a
/// quarter of the share that may be left out. It goes by area, so a large bead counts for much fine
/// mist.
void Survey::sort_out_strays() {
    std::erase_if(tracks_, [](const Track& track) { return track.radius == 0; });
    double spare = 0;
    for (const Track& track : tracks_) spare += track.radius * track.radius;
    spare *= plan_->settings().strays / 4;
    const auto give_up = [&](auto outward) {
        std::ranges::stable_sort(tracks_, {}, outward);
        for (double left = spare; !tracks_.empty(); tracks_.pop_back()) {
            left -= tracks_.back().radius * tracks_.back().radius;
            if (left < 0) break;
        }
    };
    give_up([](const Track& track) { return track.most.y; });
    give_up([](const Track& track) { return track.most.x; });
    give_up([](const Track& track) { return -track.least.x; });
    give_up([](const Track& track) { return track.landed; });
    for (const Track& track : tracks_) {
        join(effect_.spray,
             Bounds::around(origin_ + Vec2(track.least + track.most) / 2.0,
                            Vec2(track.most - track.least) / 2.0 + Vec2(track.radius)));
        effect_.landed = std::max<double>(effect_.landed.value_or(0), track.landed);
    }
}

Effect Survey::conclude() {
    sort_out_strays();
    const ExportDef& settings = plan_->settings();
    std::optional<Bounds>& bounds = effect_.bounds;
    if (settings.part != Part::liquid && settings.part != Part::bodies) bounds = effect_.spray;
    if (settings.part == Part::splash && bounds) {
        double level = HUGE_VAL;
        for (const PoolDef& pool : plan_->scene().pools)
            level = std::min(level, pool.shape().level());
        bounds->y.min = std::max(bounds->y.min, std::min(level, bounds->y.max));
    }
    Range shown{-HUGE_VAL, HUGE_VAL};
    if (settings.trim && effect_.first_hit) shown.min = effect_.first_hit->time;
    if (settings.trim && effect_.landed && !effect_.unfinished)
        shown.max = *effect_.landed + seconds_apart;
    for (std::size_t index = 0; index < surroundings_.size(); ++index) {
        if (!shown.contains(effect_.moments[index].time)) continue;
        auto [surfaces, others] = surroundings_[index];
        // Ripples run on far past the splash that made them.
        if (plan_->leaves_out_ripples() && surfaces && effect_.spray)
            surfaces->x = effect_.spray->x;
        join(bounds, surfaces);
        join(bounds, others);
    }
    return std::move(effect_);
}

}  // namespace springwater
