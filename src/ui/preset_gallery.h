#pragma once

#include <deque>
#include <optional>
#include <string_view>

#include "player/player.h"

namespace springwater::ui {

/// The presets as a grid of thumbnails, which it renders itself, one a frame, when first shown.
class PresetGallery {
public:
    struct Pick {
        std::string_view name;
        bool look_only = false;  ///< To dress the user's own pool, not to be opened.
    };

    /// Fills the current popup.
    std::optional<Pick> draw();

private:
    void render_thumbnail(std::string_view name);

    std::deque<Canvas> thumbnails_;
    std::optional<Player> player_;
};

}  // namespace springwater::ui
