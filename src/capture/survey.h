#pragma once

#include "capture/render_plan.h"
#include "playback/player.h"
#include "render/droplet_field.h"

namespace springwater {

/// Plays a plan's scene through, to find how far and for how long its effect goes. It
/// reads every droplet back from the GPU, 25 times for each of the scene's seconds.
class Survey {
public:
    /// `plan` must outlive it.
    explicit Survey(const RenderPlan& plan);

    /// Looks at each moment up to the time `until`, and never takes the player past that. `field`
    /// is that of the player's listener. False if it stopped short; calling it again goes on from
    /// there.
    bool advance(Player& player, const DropletField& field, double until,
                 const Player::KeepGoing& keep_going);
    /// Once it has advanced without limit. Call it once.
    Effect conclude();

private:
    /// All of one droplet's flight so far, from the survey's origin.
    struct Track {
        glm::vec2 least{HUGE_VALF};
        glm::vec2 most{-HUGE_VALF};
        float radius = 0;
        float landed = 0;
    };

    /// What a fit holds besides the spray, at one moment.
    struct Surroundings {
        std::optional<Bounds> surfaces;
        std::optional<Bounds> others;  ///< The ribbons and the bodies.
    };

    /// False once there is no more to see.
    bool look_at(const Frame& frame, const DropletField& field, Effect::Moment moment);
    /// Both say whether any liquid is in the air, or has yet to be thrown.
    bool look_at_droplets(const Frame& frame, const DropletField& field, Effect::Moment& moment);
    bool look_at_sheets(const Frame& frame, const DropletField& field, Effect::Moment& moment);
    void look_at_surfaces(const Frame& frame);
    void note_hits(const Frame& frame, const DropletField& field, double time);
    void sort_out_strays();

    const RenderPlan* plan_;
    Range window_;
    double next_time_;
    bool seen_all_ = false;
    Vec2 origin_;
    std::vector<Track> tracks_;               ///< By serial number, if there may be strays.
    std::vector<Surroundings> surroundings_;  ///< One for each of the effect's moments.
    Effect effect_;
};

}  // namespace springwater
