#pragma once

#include <functional>

#include "render/renderer.h"
#include "world/world.h"

namespace springwater {

/// Plays a scene and draws it: the one path to pixels, for the window, captures and tests.
/// It needs a current GL context all its life.
class Player {
public:
    /// How much of a live frame's wall-clock time to play. After a stall the water carries on from
    /// where it was, so one slow frame cannot make the next one slower.
    static double playable(double seconds) { return std::min(seconds, 0.1); }

    explicit Player(Scene scene) : world_(std::move(scene)) {}

    /// Starts a scene from its beginning.
    void start(Scene scene);
    /// Changes the running scene, keeping the waves and the droplets in flight. A scene that has
    /// lost a pool starts again.
    void edit(Scene scene);

    /// Goes to `time`, in seconds. Going back replays the scene alone, without what was played
    /// live. `between_ticks` may throw to stop a long seek.
    void seek(double time, const std::function<void()>& between_ticks = {});
    /// Plays on by `seconds` of the scene's time.
    void advance(double seconds);
    /// Plays to the next whole tick.
    void step();
    /// Makes seek() spawn even the droplets that will not be seen, so that they are counted.
    void count_every_droplet() { counts_every_droplet_ = true; }

    void draw(Canvas& canvas, Camera camera);
    /// Through the scene's own camera.
    void draw(Canvas& canvas) { draw(canvas, camera_of(scene(), canvas.size().aspect())); }

    const Scene& scene() const { return world_.scene(); }
    double time() const { return playhead_ / scene().tick_rate; }
    /// How far the moment shown lies from the tick before the last (0) to the last (1).
    double phase() const { return 1 - (static_cast<double>(world_.now()) - playhead_); }
    World& world() { return world_; }
    const World& world() const { return world_; }
    DropletField& droplets() { return renderer_.droplets(); }

private:
    void move_playhead(double ticks, bool skip_unseen, const std::function<void()>& between_ticks);

    World world_;
    Renderer renderer_;
    double playhead_ = 0;  ///< In ticks. The world stands at the first whole tick at or after it.
    bool counts_every_droplet_ = false;
};

}  // namespace springwater
