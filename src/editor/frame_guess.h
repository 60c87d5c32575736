#pragma once

#include <optional>
#include <string>

#include "editor/notices.h"
#include "scene/defs/sprite_animation.h"

namespace springwater::ui {

/// How a picture that is being imported seems to be animated.
struct FrameGuess {
    SpriteAnimation animation;
    std::string summary;  ///< "4 frames, in a grid of 4 by 1".
};

/// Nothing if it seems to be one picture. If it was meant to be more and cannot be, `notices` is
/// told why.
std::optional<FrameGuess> guess_frames(const Picture& picture, Notices& notices);

}  // namespace springwater::ui
