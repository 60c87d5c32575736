#include "player/player.h"

#include <cmath>

namespace springwater {
namespace {

/// A time that is meant to fall on a tick does, however it was worked out.
double snapped(double ticks) {
    const double whole = std::round(ticks);
    return std::abs(ticks - whole) < 1e-6 ? whole : ticks;
}

}  // namespace

void Player::start(Scene scene) {
    world_ = World(std::move(scene));
    renderer_.droplets().clear();
    playhead_ = 0;
}

void Player::edit(Scene scene) {
    if (scene.pools.size() < world_.pools().size()) {
        start(std::move(scene));
    } else {
        world_.retune(std::move(scene));
    }
}

void Player::seek(double time, const std::function<void()>& between_ticks) {
    const double ticks = snapped(time * scene().tick_rate);
    if (ticks < playhead_) start(scene());
    move_playhead(ticks, !counts_every_droplet_, between_ticks);
}

void Player::advance(double seconds) {
    move_playhead(snapped(playhead_ + seconds * scene().tick_rate), false, {});
}

void Player::step() {
    move_playhead(static_cast<double>(world_.now() + 1), false, {});
}

void Player::move_playhead(double ticks, bool skip_unseen,
                           const std::function<void()>& between_ticks) {
    while (static_cast<double>(world_.now()) < ticks) {
        const double unseen = (ticks - static_cast<double>(world_.now())) * world_.tick_seconds();
        world_.tick();
        renderer_.follow(world_, skip_unseen ? unseen : 0);
        playhead_ = static_cast<double>(world_.now());
        if (between_ticks) between_ticks();
    }
    playhead_ = ticks;
}

void Player::draw(Canvas& canvas, Camera camera) {
    renderer_.draw(world_, phase(), camera, canvas);
}

}  // namespace springwater
