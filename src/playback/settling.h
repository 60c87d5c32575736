#pragma once

#include <optional>
#include <string>
#include <vector>

#include "playback/simulation.h"

namespace springwater {

/// How far the end of a lap is from its start.
struct Seam {
    double size = 0;  ///< In world units.
    std::string cause;
    bool of_body = false;
};

/// Runs a looping simulation, lap after lap, until each lap repeats the one before. The surface is
/// damped, so input that repeats drives it to a motion that repeats.
class Settling {
public:
    /// `simulation` is at its start.
    explicit Settling(const Simulation& simulation);

    /// Call it after each tick.
    void follow(Simulation& simulation);
    /// The tick at which the first lap to show begins, once that is known. By then every droplet in
    /// the air was thrown in a settled lap.
    std::optional<Tick> first_lap() const { return first_lap_; }
    /// What keeps the loop from closing, if it does not close.
    std::optional<Seam> seam() const;

private:
    struct Sample {
        std::vector<std::vector<float>> surfaces;  ///< Each pool's heights, velocities and foam.
        std::vector<double> volumes;
        std::vector<Pose> bodies;
    };

    static Sample sample(const Simulation& simulation);
    Seam compare(const Simulation& simulation, const Sample& now) const;

    Tick longest_wait_;
    std::optional<Tick> driven_from_;  ///< From when all that pushes the water repeats exactly.
    Tick longest_flight_ = 0;
    bool moored_ = false;
    Sample last_;
    Seam seam_;
    std::optional<Tick> first_lap_;
};

/// A line for each track that ends a lap at another value than it begins, so that the loop jumps.
std::vector<std::string> jumps_in_loop(const Scene& scene);

}  // namespace springwater
