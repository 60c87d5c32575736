#include "editor/transport.h"

#include "scene/edit/checks.h"

namespace springwater::ui {

void Transport::open(Scene scene) {
    unpin();
    target_.reset();
    range_.reset();
    player_.start(std::move(scene));
    paused = false;
    ++edits_;
}

void Transport::edit(Scene scene) {
    ++edits_;
    const double now = time();
    const bool carries_on = player_.edit(std::move(scene));
    share_events();
    if (!carries_on) seek(now <= player_.scene().duration ? now : 0);
    ++revision_;
}

void Transport::replay(Scene scene) {
    const double now = time();
    edit(std::move(scene));
    seek(now <= player_.scene().duration ? now : 0);
}

void Transport::perform(const Command& command) {
    ++revision_;
    player_.perform(command);
    if (pinned_ && !std::holds_alternative<command::Set>(command)) pinned_->perform(command);
}

void Transport::set_listeners(TickListener* own, TickListener* pinned) {
    player_.set_listener(own);
    pinned_listener_ = pinned;
    if (pinned_) pinned_->set_listener(pinned);
}

void Transport::see_down_to(Player& player, double y) {
    // A moving picture mends itself.
    if (player.see_down_to(y)) replay_if_paused();
}

void Transport::replay_if_paused() {
    if (paused && !player_.simulation().improvised() && time() <= player_.scene().duration)
        seek(time());
}

void Transport::share_events() {
    if (!pinned_) return;
    const Scene& live = player_.scene();
    Scene scene = pinned_->scene();
    if (scene.splashes == live.splashes && scene.gestures == live.gestures) return;
    scene.splashes = live.splashes;
    scene.gestures = live.gestures;
    scene.duration = live.duration;
    if (!find_conflict(scene)) pinned_->edit(std::move(scene));
}

Range Transport::range() const {
    const Range all{0, player_.scene().duration};
    if (!range_ || range_->min >= all.max) return all;
    return {range_->min, all.clamp(range_->max)};
}

void Transport::start_range_here() {
    const double end = time() < range().max ? range().max : player_.scene().duration;
    if (time() >= end) return;
    range_ = {time(), end};
    repeats = true;
}

void Transport::end_range_here() {
    if (time() <= 0) return;
    range_ = {time() > range().min ? range().min : 0, time()};
    repeats = true;
}

void Transport::seek(double time) {
    if (in_take()) return;
    target_ = std::max(time, 0.0);
    approach(time_limit(seek_allowance));
}

void Transport::approach(const Player::KeepGoing& keep_going) {
    if (!target_ || !player_.replay_to(*target_, keep_going) ||
        (pinned_ && !pinned_->replay_to(*target_, keep_going)))
        return;
    target_.reset();
    ++revision_;
}

void Transport::step(int ticks) {
    paused = true;
    const double rate = player_.scene().tick_rate;
    if (ticks < 0 || seeking()) {
        seek((std::ceil(time() * rate - 1e-6) + ticks) / rate);
    } else {
        advance(static_cast<double>(player_.simulation().now() + ticks) / rate - time());
    }
}

void Transport::play(double seconds) {
    if (seeking()) {
        approach(time_limit(seek_allowance));
    } else if (paused) {
        return;
    } else if (repeats && !in_take() &&
               (time() >= range().max - 1e-9 || time() < range().min - 1e-9)) {
        seek(range().min);
    } else {
        // However fast the scene is shown, a frame must end.
        const double played = std::min(seconds * speed * player_.shown().time_scale, 1.0);
        advance(repeats && !in_take() ? std::min(played, range().max - time()) : played);
    }
}

void Transport::advance(double seconds) {
    player_.advance(seconds);
    if (pinned_) pinned_->advance(seconds);
}

void Transport::begin_take() {
    target_ = time() < player_.scene().duration ? time() : 0;
    finish_seek();
    player_.begin_take();
    paused = false;
}

void Transport::keep_take() {
    player_.keep_take();
    ++edits_;
    share_events();
    ++revision_;
}

void Transport::pin() {
    pinned_.emplace(player_.scene());
    pinned_->keep_checkpoints();
    pinned_->set_listener(pinned_listener_);
    seek(repeats ? range().min : 0);
}

void Transport::unpin() {
    pinned_.reset();
    ++revision_;
}

}  // namespace springwater::ui
