#pragma once

#include <cstdint>

#include "core/random.h"
#include "editor/workspace.h"

namespace springwater::ui {

/// A body for the mouse to drop. `key` varies its size and its tilt.
BodyDef make_toy(Toy toy, Vec2 position, RandomKey key);

/// What the left button does on the picture, by the workspace's tool. Points are in the world.
class MouseTools {
public:
    explicit MouseTools(Workspace& workspace) : workspace_(workspace) {}

    void press(Vec2 point);
    void drag(Vec2 point);
    void release() { workspace_.perform(command::Release{}); }

    /// One line on how to use the tool, until the user has used it.
    const char* hint() const;

private:
    Workspace& workspace_;
    std::uint32_t drops_ = 0;
    std::optional<Tool> last_used_;
};

}  // namespace springwater::ui
