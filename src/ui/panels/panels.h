#pragma once

#include <deque>

#include "capture/rendered_player.h"
#include "editor/lanes.h"
#include "editor/user_files.h"
#include "sim/water/feel.h"
#include "ui/app_state.h"

/// The panels, and what little each keeps from frame to frame.
namespace springwater::ui {

// Along the top and the bottom.

/// The presets' thumbnails are rendered one a frame, when they are first shown.
struct GalleryState {
    std::deque<Canvas> thumbnails;
    std::optional<RenderedPlayer> rendered;
    std::optional<Canvas> unfinished;
    bool wants_frame = false;  ///< A thumbnail has just been made, and there may be more to make.
    std::vector<UserMaterial> materials;
};

struct ToolbarState {
    GalleryState gallery;
    std::vector<Path> recent;
};

/// The menus, the tools and the captures.
void draw_toolbar(AppState& app, ToolbarState& state, Area area);
/// Fills the current popup with scenes to open, and looks to give the user's own pool.
void draw_gallery(AppState& app, GalleryState& state);

struct TimelineState {
    enum class Held : std::uint8_t { playhead, range_start, range_end };

    struct MarkerDrag {
        Item item;
        double offset = 0;  ///< From the cursor's time to the marker's.
    };

    std::vector<Lane> lanes;
    std::optional<std::uint64_t> listed;  ///< The transport's revision that the lanes are of.
    std::optional<Range> zoomed;
    Held held = Held::playhead;
    std::optional<MarkerDrag> dragged;
};

/// The ruler with its playhead and play range, and the events. A taller window shows more lanes.
void draw_timeline(AppState& app, TimelineState& state, Area area);
float timeline_height();
/// The buttons and boxes above the timeline.
void draw_play_controls(AppState& app);
/// `resolution` is the share of its full resolution at which the picture stands.
void draw_status_line(AppState& app, double resolution, bool compiling, Area area);

/// Its tooltip gives the action's name and keys. The next widget goes beside it.
void action_button(AppState& app, Action action, const char* glyph, bool lit = false);
void action_item(AppState& app, Action action, bool enabled = true, bool checked = false);

// At the sides.

/// The scene list: everything in the scene, to select, add, copy and delete.
void draw_outliner(AppState& app, Area area);

/// A pool's response to one splash, and the springs and the tick rate that it is of.
struct FeelPlot {
    std::optional<std::pair<SpringSettings, double>> of;
    Response response;
};

struct InspectorState {
    enum class Focus : std::uint8_t { none, search, name };

    Focus focus = Focus::none;  ///< The box that the keyboard is to be sent to.
    std::string search;
    Item searched_from;
    FeelPlot plot;
};

/// The selected thing's parameters, a search through them all, or another page.
void draw_inspector(AppState& app, InspectorState& state, Area area);

/// The heading of a pool's four constants, which come first and have long sliders.
inline constexpr std::string_view main_pool_group = "Water";

/// Makes a row of the panel from a row of the parameter table, and applies what is done to it. It
/// draws nothing for a parameter that has no effect as things stand.
void draw_parameter(AppState& app, Item item, const Parameter& parameter);
/// Those that are under one heading.
void draw_group(AppState& app, Item item, std::string_view group,
                const Parameter* except = nullptr);

/// What the stability guard has done to a pool's constants, and those in an artist's terms.
void draw_feel(AppState& app, Item pool, FeelPlot& plot);

/// The Export page's button or its progress, with whatever stands in the way.
void draw_export_controls(AppState& app);
void draw_export_settings(AppState& app);

// Over everything else. Each draws nothing unless it is open.

void draw_file_browser(FileBrowser& browser);
void draw_question(Questions& questions);
/// Lists the mouse's uses and the shortcuts.
void draw_help(bool opening);
/// Stacks the notices up from the bottom left of an area.
void draw_notices(Notices& notices, Area over);

}  // namespace springwater::ui
