#pragma once

#include <algorithm>
#include <functional>
#include <optional>

#include "playback/checkpoints.h"
#include "playback/describe.h"
#include "playback/settling.h"
#include "sim/world.h"

namespace springwater {

/// Plays a scene, and describes the moment that it has reached. Its times are the scene's own
/// seconds.
class Player {
public:
    /// Asked after each tick of a seek, which stops short if it says no.
    using KeepGoing = std::function<bool()>;

    /// How much of a live frame's wall-clock time to play. After a stall the water carries on from
    /// where it was, so one slow frame cannot make the next one slower.
    static double playable(double seconds) { return std::min(seconds, 0.1); }

    /// A loop's time 0 is the start of a lap by which it has settled.
    explicit Player(Scene scene, Playback playback = {});

    /// Starts a scene from its beginning.
    void start(Scene scene);
    /// Changes the running scene, keeping the waves and the droplets in flight. A scene that has
    /// lost a pool starts again.
    void edit(Scene scene);

    /// For a view that is not the scene's camera: new drops last until they are below `y`. True if
    /// some that have ended would still be there in a replay.
    bool see_down_to(double y);

    /// Goes to `time`. Going back replays the scene alone, without what was played live. False if
    /// it stopped short; calling it again goes on from there.
    bool seek(double time, const KeepGoing& keep_going = {});
    /// As seek(), and always gives what a render of the scene gives for that time.
    bool replay_to(double time, const KeepGoing& keep_going = {});
    /// Plays on by `seconds`. `before_tick` may play with the world.
    void advance(double seconds, const std::function<void()>& before_tick = {});
    /// Plays to the next whole tick.
    void step();
    /// Makes seek() spawn even the droplets that will not be seen, so that they are counted.
    void count_every_droplet() { counts_every_droplet_ = true; }
    /// Makes going back quick, for some memory.
    void keep_checkpoints();

    /// Who is told of each tick from now on, or null. One that comes late has missed droplets, and
    /// the next seek plays again from far enough back to throw them.
    void set_listener(TickListener* listener);
    /// The moment shown.
    const Frame& frame();

    /// As it was given.
    const Scene& scene() const { return scene_; }
    /// As its keyframes have it at the moment shown.
    const Scene& shown();
    double time() const {
        return (playhead_ - static_cast<double>(first_tick())) / scene_.tick_rate;
    }
    /// How far the moment shown lies from the tick before the last (0) to the last (1).
    double phase() const { return 1 - (static_cast<double>(world_.now()) - playhead_); }
    /// Whether the moment shown is what a render gives: nothing was edited or played on the way.
    bool faithful() const { return !edited_ && !world_.improvised(); }
    /// What keeps a loop from closing. It is known once a seek has arrived.
    std::optional<Seam> seam() const { return settling_ ? settling_->seam() : std::nullopt; }
    World& world() { return world_; }
    const World& world() const { return world_; }

private:
    Tick first_tick() const { return settling_ ? settling_->first_lap().value_or(0) : 0; }
    void restart();
    void rewind_for(Tick tick);
    bool settle(const KeepGoing& keep_going);
    void tick(Tick seen);

    Scene scene_;
    Playback playback_;
    World world_;
    Describer describer_;
    TickListener* listener_ = nullptr;
    std::optional<Settling> settling_;
    std::optional<Checkpoints> checkpoints_;
    double playhead_ = 0;  ///< In ticks. The world stands at the first whole tick at or after it.
    Tick whole_from_ = 0;  ///< Droplets that would show before this tick have been skipped.
    bool edited_ = false;
    bool counts_every_droplet_ = false;
};

}  // namespace springwater
