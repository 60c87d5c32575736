#pragma once

#include <deque>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>

#include "capture/rendered_player.h"
#include "editor/user_files.h"
#include "scene/file/load.h"

namespace springwater::ui {

/// The presets as a grid of thumbnails, which it renders itself, one a frame, when first shown.
class PresetGallery {
public:
    /// A scene to open, or a look to give the user's own pool.
    using Pick = std::variant<SceneText, PoolDef>;

    /// Fills the current popup.
    std::optional<Pick> draw();
    /// Whether the last draw() left thumbnails to make. It is true only once for each.
    bool take_unfinished() { return std::exchange(unfinished_, false); }

private:
    void render_thumbnail(std::string_view name);
    std::optional<Pick> draw_materials();

    std::deque<Canvas> thumbnails_;
    std::optional<RenderedPlayer> rendered_;
    bool unfinished_ = false;
    std::vector<UserMaterial> materials_;
};

}  // namespace springwater::ui
