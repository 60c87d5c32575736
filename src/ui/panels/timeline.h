#pragma once

#include "editor/lanes.h"
#include "editor/workspace.h"
#include "ui/commands.h"
#include "ui/panels/form.h"
#include "ui/toolkit/widgets.h"

namespace springwater::ui {

/// The transport's buttons, the ruler with its playhead and play range, and the events.
class Timeline {
public:
    Timeline(Workspace& workspace, Commands& commands)
        : workspace_(workspace), commands_(commands) {}

    /// It shows more lanes in a taller window.
    static float height();
    void draw(Area area);

private:
    enum class Held : std::uint8_t { playhead, range_start, range_end };

    struct MarkerDrag {
        Item item;
        double offset = 0;  ///< From the cursor's time to the marker's.
    };

    void draw_controls();
    void list_lanes();
    void draw_ruler();
    void handle_ruler();
    void zoom();
    void draw_lane(const Lane& lane);
    void place_markers(const Lane& lane);
    void handle_lane(const Lane& lane, const Lane::Marker* nearest);
    void draw_marker(const Lane::Marker& marker, ImVec2 at, bool hot) const;
    void draw_playhead(float top, float bottom) const;

    Range span() const;
    float x_of(double time) const;
    double time_at(float x) const;
    /// To the nearest tick, on the timeline.
    double snapped(double time) const;

    Workspace& workspace_;
    Commands& commands_;
    Form form_{workspace_.notices};
    std::vector<Lane> lanes_;
    std::vector<float> places_;  ///< The x of each marker of the lane being drawn.
    bool gained_lane_ = false;
    std::optional<std::uint64_t> listed_;  ///< The transport's revision that the lanes are of.
    std::optional<Range> zoomed_;
    float left_ = 0;
    float width_ = 1;
    Held held_ = Held::playhead;
    std::optional<MarkerDrag> dragged_;
};

}  // namespace springwater::ui
