#include "playback/gait.h"

#include <cmath>

namespace springwater {

Gait::Gait(const Script& script, const Instance& instance, Clock clock)
    : scene_(script.scene()),
      body_(script.body(instance.event)),
      cels_(body_.animation.cels(body_.sprite)),
      born_(scene_.life_of(body_).first),
      lap_(clock.lap) {
    for (const Track& track : script.tracks_of(instance.event)) {
        if (track.parameter->is<&BodyDef::position>()) path_ = &track;
    }
    if (body_.lifetime) born_ += instance.end - scene_.life_of(body_).end - clock.lap_start();
}

double Gait::cycles_at(double tick) const {
    if (goes_by_path()) {
        const double lap = path_->travelled_by(static_cast<double>(lap_));
        return path_->travelled_by(tick) / cycle_closed_over(*body_.stride, lap) +
               body_.animation.offset;
    }
    // One that comes and goes starts afresh in each lap, and so closes a loop at its own speed.
    const bool stays = !body_.lifetime || scene_.tick_at(*body_.lifetime) == lap_;
    return body_.animation.cycles_after(*cels_,
                                        (tick - static_cast<double>(born_)) / scene_.tick_rate,
                                        stays ? scene_.time_of(lap_) : 0);
}

const Picture& Gait::cel_at(double tick) const {
    if (cels_ == nullptr) return body_.sprite;
    const bool stands =
        goes_by_path() && path_->travelled_by(tick) == path_->travelled_by(std::floor(tick) + 1);
    if (stands && cels_->legs) return cels_->pictures[cels_->legs->together];
    return body_.animation.cel_at(*cels_, cycles_at(tick));
}

bool Gait::is_turned_at(double tick) const {
    return body_.face_path && path_ != nullptr && path_->heads_left_at(tick);
}

bool Gait::treads_at(Tick tick) const {
    const int steps = body_.steps_in_cycle();
    if (steps == 0) return false;
    const double first_step = cels_->legs ? cels_->start_of(cels_->legs->apart) : 0;
    // A step that is due just at a lap's end must fall on the same side of it in every lap.
    constexpr double hair = 1e-9;
    const auto steps_by = [&](Tick then) {
        const double cycles = cycles_at(static_cast<double>(then));
        const double played = body_.animation.repeat ? cycles : std::min(cycles, 1.0);
        return std::floor((played - first_step) * steps + hair);
    };
    return steps_by(tick + 1) > steps_by(tick);
}

}  // namespace springwater
