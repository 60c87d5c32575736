#pragma once

#include "playback/instances.h"

namespace springwater {

/// How far a body's sprite has got through its animation. It follows from the time alone.
class Gait {
public:
    /// `clock` says which lap the ticks below are counted in.
    Gait(const Script& script, const Instance& instance, Clock clock);

    /// What it shows at a tick of the lap, which may fall between two.
    const Picture& cel_at(double tick) const;
    /// Whether its path has it face left, so that it is drawn flipped.
    bool is_turned_at(double tick) const;
    /// Whether a foot comes down in the step that leaves this tick.
    bool treads_at(Tick tick) const;

private:
    double cycles_at(double tick) const;
    bool goes_by_path() const { return path_ != nullptr && body_.stride; }

    const Scene& scene_;
    const BodyDef& body_;
    const Cels* cels_;             ///< Null if it is still.
    const Track* path_ = nullptr;  ///< Of its position.
    Tick born_;                    ///< In the lap. It is negative if that was in an earlier one.
    Tick lap_;
};

}  // namespace springwater
