#include "playback/player.h"

#include <cmath>
#include <utility>

namespace springwater {
namespace {

/// A time that is meant to fall on a tick does, however it was worked out.
double snapped(double ticks) {
    const double whole = std::round(ticks);
    return std::abs(ticks - whole) < 1e-6 ? whole : ticks;
}

}  // namespace

Player::Player(Scene scene, Playback playback)
    : scene_(std::move(scene)), playback_(playback), world_(scene_, playback) {
    if (playback_.loops) settling_.emplace(world_);
}

void Player::start(Scene scene) {
    scene_ = std::move(scene);
    if (checkpoints_) checkpoints_->clear();
    restart();
}

void Player::restart() {
    world_ = World(scene_, playback_);
    if (checkpoints_) world_.make_checkpoints();
    if (playback_.loops) settling_.emplace(world_);
    if (listener_ != nullptr) listener_->on_jump();
    playhead_ = 0;
    whole_from_ = 0;
    edited_ = false;
}

void Player::keep_checkpoints() {
    checkpoints_.emplace();
    world_.make_checkpoints();
}

void Player::edit(Scene scene) {
    if (scene.pools.size() < world_.pools().size()) {
        start(std::move(scene));
        return;
    }
    scene_ = std::move(scene);
    world_.retune(scene_);
    if (checkpoints_) checkpoints_->clear();
    edited_ = true;
}

bool Player::see_down_to(double y) {
    playback_.lowest_seen = y;
    if (!world_.see_down_to(y)) return false;
    if (checkpoints_) checkpoints_->clear();
    if (world_.now() == 0) return false;
    edited_ = true;
    return true;
}

bool Player::replay_to(double time, const KeepGoing& keep_going) {
    if (!faithful()) rewind_for(static_cast<Tick>(std::ceil(snapped(time * scene_.tick_rate))));
    return seek(time, keep_going);
}

void Player::rewind_for(Tick tick) {
    const World::Checkpoint* const checkpoint =
        checkpoints_ && !counts_every_droplet_ ? checkpoints_->for_tick(tick) : nullptr;
    // A checkpoint fits only a world that began with this scene.
    if (checkpoint == nullptr || edited_) restart();
    if (checkpoint == nullptr) return;
    world_.restore(*checkpoint);
    if (listener_ != nullptr) listener_->on_jump();
    playhead_ = static_cast<double>(world_.now());
    whole_from_ = checkpoint->quiet_from();
}

bool Player::settle(const KeepGoing& keep_going) {
    while (settling_ && !settling_->first_lap()) {
        world_.tick();
        settling_->follow(world_);
        playhead_ = static_cast<double>(world_.now());
        if (keep_going && !keep_going()) return false;
    }
    return true;
}

bool Player::seek(double time, const KeepGoing& keep_going) {
    if (!settle(keep_going)) return false;
    const double ticks = static_cast<double>(first_tick()) + snapped(time * scene_.tick_rate);
    const auto last = static_cast<Tick>(std::ceil(ticks));
    const World::Checkpoint* const ahead =
        checkpoints_ && faithful() ? checkpoints_->for_tick(last) : nullptr;
    if (last < std::max(world_.now(), whole_from_) ||
        (ahead != nullptr && ahead->tick() > world_.now() && !counts_every_droplet_)) {
        rewind_for(last);
        if (!settle(keep_going)) return false;
    }
    while (world_.now() < last) {
        tick(counts_every_droplet_ ? 0 : last);
        if (world_.now() < last && keep_going && !keep_going()) return false;
    }
    playhead_ = ticks;
    return true;
}

void Player::advance(double seconds, const std::function<void()>& before_tick) {
    const double ticks = snapped(playhead_ + seconds * scene_.tick_rate);
    while (static_cast<double>(world_.now()) < ticks) {
        if (before_tick) before_tick();
        tick(0);
    }
    playhead_ = ticks;
}

void Player::step() {
    tick(0);
}

void Player::tick(Tick seen) {
    world_.tick();
    if (listener_ != nullptr) listener_->on_tick(describer_.tick(world_, seen));
    whole_from_ = std::max(whole_from_, std::min(seen, world_.quiet_from()));
    playhead_ = static_cast<double>(world_.now());
    if (std::optional<World::Checkpoint> checkpoint = world_.take_checkpoint();
        checkpoint && !edited_)
        checkpoints_->add(std::move(*checkpoint));
}

const Scene& Player::shown() {
    world_.show_phase(phase());
    return world_.scene();
}

void Player::set_listener(TickListener* listener) {
    listener_ = listener;
    if (listener_ != nullptr) listener_->on_jump();
    whole_from_ = std::max(whole_from_, world_.quiet_from());
}

const Frame& Player::frame() {
    world_.show_phase(phase());
    return describer_.frame(world_, phase());
}

}  // namespace springwater
