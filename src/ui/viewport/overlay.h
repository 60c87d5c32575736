#pragma once

#include <vector>

#include "playback/player.h"
#include "ui/viewport/projection.h"

namespace springwater::ui {

/// Shows how the water is built: its nodes, its quads and its triggers. It is never captured.
class Overlay {
public:
    void draw(const Player& player, const Projection& projection);

private:
    void draw_quads(const Pool& pool, const Projection& projection) const;
    void draw_triggers(const Pool& pool, const Projection& projection) const;

    std::vector<float> heights_;
};

}  // namespace springwater::ui
