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
    : playback_(playback), simulation_(std::move(scene), playback) {
    begin_run();
}

void Player::start(Scene scene) {
    simulation_ = Simulation(std::move(scene), playback_);
    describer_.forget_scene();
    if (checkpoints_) checkpoints_->clear();
    begin_run();
}

/// The simulation has gone back to its start, or to a checkpoint.
void Player::begin_run() {
    if (playback_.loops && simulation_.now() == 0) settling_.emplace(simulation_);
    if (listener_ != nullptr) listener_->on_jump();
    playhead_ = static_cast<double>(simulation_.now());
    whole_from_ = simulation_.quiet_from();
    edited_ = false;
}

bool Player::edit(Scene scene) {
    const bool carries_on = scene.pools.size() >= simulation_.pools().size() &&
                            scene.tick_rate == simulation_.scene().tick_rate;
    if (carries_on) {
        outdate(simulation_.retune(std::move(scene)));
    } else {
        start(std::move(scene));
    }
    return carries_on;
}

void Player::keep_take() {
    const bool played = simulation_.improvised();
    simulation_.keep_take();
    if (played) outdate(Outdated::everything);
}

void Player::outdate(Outdated outdated) {
    if (outdated == Outdated::droplets)
        whole_from_ = std::max(whole_from_, simulation_.quiet_from());
    if (outdated != Outdated::everything) return;
    if (checkpoints_) checkpoints_->clear();
    edited_ = true;
}

bool Player::see_down_to(double y) {
    playback_.lowest_seen = y;
    const bool cut_short = simulation_.see_down_to(y);
    if (cut_short) outdate(Outdated::everything);
    return cut_short;
}

bool Player::replay_to(double time, const KeepGoing& keep_going) {
    if (!faithful()) rewind_for(static_cast<Tick>(std::ceil(snapped(time * scene().tick_rate))));
    return seek(time, keep_going);
}

const Simulation::Checkpoint* Player::checkpoint_for(Tick tick) const {
    return checkpoints_ && !counts_every_droplet_ ? checkpoints_->for_tick(tick) : nullptr;
}

void Player::rewind_for(Tick tick) {
    if (const Simulation::Checkpoint* const checkpoint = checkpoint_for(tick)) {
        simulation_.restore(*checkpoint);
    } else {
        simulation_.restart();
    }
    begin_run();
}

bool Player::settle(const KeepGoing& keep_going) {
    while (settling_ && !settling_->first_lap()) {
        simulation_.tick();
        settling_->follow(simulation_);
        playhead_ = static_cast<double>(simulation_.now());
        if (keep_going && !keep_going()) return false;
    }
    return true;
}

bool Player::seek(double time, const KeepGoing& keep_going) {
    if (!settle(keep_going)) return false;
    const double ticks = static_cast<double>(first_tick()) + snapped(time * scene().tick_rate);
    const auto last = static_cast<Tick>(std::ceil(ticks));
    const Simulation::Checkpoint* const ahead = faithful() ? checkpoint_for(last) : nullptr;
    if (last < std::max(simulation_.now(), whole_from_) ||
        (ahead != nullptr && ahead->tick() > simulation_.now())) {
        rewind_for(last);
        if (!settle(keep_going)) return false;
    }
    while (simulation_.now() < last) {
        tick(counts_every_droplet_ ? 0 : last);
        if (simulation_.now() < last && keep_going && !keep_going()) return false;
    }
    playhead_ = ticks;
    return true;
}

void Player::advance(double seconds) {
    const double ticks = snapped(playhead_ + seconds * scene().tick_rate);
    while (static_cast<double>(simulation_.now()) < ticks) tick(0);
    playhead_ = ticks;
}

void Player::step() {
    tick(0);
}

void Player::tick(Tick seen) {
    simulation_.tick();
    if (listener_ != nullptr) listener_->on_tick(describer_.tick(simulation_, seen));
    whole_from_ = std::max(whole_from_, std::min(seen, simulation_.quiet_from()));
    playhead_ = static_cast<double>(simulation_.now());
    if (!checkpoints_ || edited_) return;
    if (auto checkpoint = simulation_.checkpoint()) checkpoints_->add(std::move(*checkpoint));
}

void Player::set_listener(TickListener* listener) {
    listener_ = listener;
    if (listener_ != nullptr) listener_->on_jump();
    whole_from_ = std::max(whole_from_, simulation_.quiet_from());
}

}  // namespace springwater
