#pragma once

#include "ui/output/captures.h"
#include "ui/panels/export_page.h"
#include "ui/panels/feel_panel.h"
#include "ui/panels/parameter_row.h"
#include "ui/panels/performance.h"

namespace springwater::ui {

/// The side panel: the selected thing's parameters, a search through them all, or another page.
class Inspector {
public:
    Inspector(Workspace& workspace, Captures& captures, FileBrowser& browser, Exporter& exporter)
        : workspace_(workspace),
          captures_(captures),
          rows_(workspace, form_, browser),
          export_page_(workspace, exporter, form_, rows_, browser) {}

    void draw(Area area, double frame_seconds, std::span<const PassTime> pass_times);
    void start_search() { focus_ = Focus::search; }
    void start_renaming() { focus_ = Focus::name; }

private:
    enum class Focus : std::uint8_t { none, search, name };

    void draw_page_title(std::string_view title);
    void draw_search_box();
    void draw_matches();
    void draw_selection();
    void draw_title(Item item);
    void draw_camera_button();
    void draw_capture_settings();

    Workspace& workspace_;
    Captures& captures_;
    Form form_{workspace_.notices};
    ParameterRows rows_;
    FeelPanel feel_{workspace_, form_};
    ExportPage export_page_;
    PerformanceView performance_;
    std::string search_;
    Item searched_from_;
    Focus focus_ = Focus::none;
};

}  // namespace springwater::ui
