#pragma once

#include "editor/wet_space.h"

namespace springwater::ui {

/// A hollow of the ground, filled to some level.
struct Valley {
    WetSpace liquid;
    /// What a pool needs in order to rise and slosh in it: from the crest of one bank to that of
    /// the other, and from a little under its floor up to the level.
    Bounds room;
    // A side with no bank ends where the ground does, or else where the view does.
    bool open_left = false;
    bool open_right = false;

    bool closed() const { return !open_left && !open_right; }
};

/// The lowest `bottom` for a pool in this ground. Its lower edge may be ragged, and liquid must not
/// get under it there.
inline double bottom_within(Bounds ground) {
    return ground.y.min + 0.012 * ground.y.size();
}

/// The valley that `point` is in, filled up to that point. Nothing if no ground is beside it.
/// `ground` is the scene's.
std::optional<Valley> valley_at(const Scene& scene, const StartingGround& ground, Vec2 point,
                                Camera view);

}  // namespace springwater::ui
