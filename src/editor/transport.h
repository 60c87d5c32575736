#pragma once

#include <chrono>
#include <optional>

#include "playback/player.h"

namespace springwater::ui {

/// Plays the open scene: its playhead, its play range, a take, and the pinned scene that it is
/// compared with.
class Transport {
public:
    explicit Transport(Scene scene) : player_(std::move(scene)) { player_.keep_checkpoints(); }

    /// Another scene, from its beginning. It ends any comparison.
    void open(Scene scene);
    /// The same scene, changed.
    void edit(Scene scene);
    /// The same, and shows it as a render would at this time.
    void replay(Scene scene);
    /// Makes a paused picture show what a render would, unless it holds a splash made by hand.
    void replay_if_paused();

    /// Who is told of the ticks of its own player, and of each one that is pinned. See
    /// Player::set_listener().
    void set_listeners(TickListener* own, TickListener* pinned);
    /// Tells one of its players how far down the window shows, so that no drop ends in sight.
    void see_down_to(Player& player, double y);

    /// Call it each frame, with the wall-clock time that has passed.
    void play(double seconds);
    /// Goes to what a render shows at `time`, over several frames if it is far.
    void seek(double time);
    /// Waits for a seek to arrive. Until it has, the player shows some moment on the way.
    void finish_seek() { approach({}); }
    void step(int ticks);
    bool seeking() const { return target_.has_value(); }
    double time() const { return target_.value_or(player_.time()); }
    /// The part of the timeline that repeats.
    Range range() const;
    void set_range(Range range) { range_ = range; }
    void start_range_here();
    void end_range_here();
    /// Changes whenever the picture may have, other than by the time.
    std::uint64_t revision() const { return revision_; }

    /// Changes whenever the scene may have, or any picture in it.
    std::uint64_t edits() const { return edits_; }

    /// A take starts from a replay, at the playhead if that is on the timeline.
    void begin_take();
    /// Ends it, and makes it part of the player's scene.
    void keep_take();
    bool in_take() const { return player_.simulation().in_take(); }

    /// The player's scene, with the take so far if there is one.
    Scene scene_with_take() const {
        return in_take() ? player_.simulation().take() : player_.scene();
    }

    /// Pins the scene as it is now, and starts both again.
    void pin();
    void unpin();
    /// Null if nothing is pinned.
    Player* pinned() { return pinned_ ? &*pinned_ : nullptr; }

    /// Plays with the scene, and with the pinned one too, but for its sliders. Throws InputError.
    void perform(const Command& command);

    Player& player() { return player_; }
    const Player& player() const { return player_; }

    bool paused = false;
    bool repeats = false;
    double speed = 1;
    /// How much of each frame a seek may take.
    std::chrono::milliseconds seek_allowance{60};

private:
    void approach(const Player::KeepGoing& keep_going);
    void advance(double seconds);
    void share_events();

    Player player_;
    std::optional<Player> pinned_;
    TickListener* pinned_listener_ = nullptr;
    std::optional<double> target_;
    std::optional<Range> range_;
    std::uint64_t revision_ = 0;
    std::uint64_t edits_ = 0;
};

}  // namespace springwater::ui
