#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <optional>

#include "playback/checkpoints.h"
#include "playback/describe.h"
#include "playback/settling.h"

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
    /// Changes the running scene, keeping the waves and the droplets in flight. A change to the
    /// look alone keeps the checkpoints too. False if it had to start again, as it does when the
    /// scene has lost a pool or has another tick rate.
    bool edit(Scene scene);

    // Live play: see Simulation. Going back in time forgets it.
    void perform(const Command& command) { simulation_.perform(command); }
    void begin_take() { simulation_.begin_take(); }
    void keep_take();

    /// For a view that is not the scene's camera: new drops last until they are below `y`. True if
    /// some that have ended would still be there in a replay.
    bool see_down_to(double y);

    /// Goes to `time`. Going back replays the scene alone, without what was played live. False if
    /// it stopped short; calling it again goes on from there.
    bool seek(double time, const KeepGoing& keep_going = {});
    /// As seek(), and always gives what a render of the scene gives for that time.
    bool replay_to(double time, const KeepGoing& keep_going = {});
    void advance(double seconds);
    /// Plays to the next whole tick.
    void step();
    /// Makes seek() spawn even the droplets that will not be seen, so that they are counted.
    void count_every_droplet() { counts_every_droplet_ = true; }
    /// Makes going back quick, for some memory.
    void keep_checkpoints() { checkpoints_.emplace(); }

    /// Who is told of each tick from now on, or null. One that comes late has missed droplets, and
    /// the next seek plays again from far enough back to throw them.
    void set_listener(TickListener* listener);
    /// The moment shown.
    const Frame& frame() const { return describer_.frame(simulation_, phase()); }

    /// As it was given.
    const Scene& scene() const { return simulation_.scene(); }
    /// As its keyframes have it at the moment shown.
    const Scene& shown() const { return describer_.shown(simulation_, phase()); }
    double time() const {
        return (playhead_ - static_cast<double>(first_tick())) / scene().tick_rate;
    }
    /// How far the moment shown lies from the tick before the last (0) to the last (1).
    double phase() const { return 1 - (static_cast<double>(simulation_.now()) - playhead_); }
    /// Whether the moment shown is what a render gives: nothing was edited or played on the way.
    bool faithful() const { return !edited_ && !simulation_.improvised(); }
    /// What keeps a loop from closing. It is known once a seek has arrived.
    std::optional<Seam> seam() const { return settling_ ? settling_->seam() : std::nullopt; }
    const Simulation& simulation() const { return simulation_; }

private:
    Tick first_tick() const { return settling_ ? settling_->first_lap().value_or(0) : 0; }
    void begin_run();
    void outdate(Outdated outdated);
    const Simulation::Checkpoint* checkpoint_for(Tick tick) const;
    void rewind_for(Tick tick);
    bool settle(const KeepGoing& keep_going);
    void tick(Tick seen);

    Playback playback_;
    Simulation simulation_;
    mutable Describer describer_;
    TickListener* listener_ = nullptr;
    std::optional<Settling> settling_;
    std::optional<Checkpoints> checkpoints_;
    /// In ticks. The simulation stands at the first whole tick at or after it.
    double playhead_ = 0;
    Tick whole_from_ = 0;  ///< Droplets that would show before this tick have been skipped.
    bool edited_ = false;
    bool counts_every_droplet_ = false;
};

/// Keeps going for this long from now, by the wall clock.
inline Player::KeepGoing time_limit(std::chrono::milliseconds length) {
    const auto deadline = std::chrono::steady_clock::now() + length;
    return [deadline] { return std::chrono::steady_clock::now() < deadline; };
}

}  // namespace springwater
