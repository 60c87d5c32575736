#pragma once

#include "export/export.h"
#include "ui/output/exporter.h"
#include "ui/panels/parameter_row.h"

namespace springwater::ui {

/// The Export page of the side panel. It leaves the canvas in view, which shows the frame.
class ExportPage {
public:
    ExportPage(Workspace& workspace, Exporter& exporter, Form& form, ParameterRows& rows,
               FileBrowser& browser)
        : workspace_(workspace), exporter_(exporter), form_(form), rows_(rows), browser_(browser) {}

    /// The button or the progress, with whatever stands in the way.
    void draw_controls();
    void draw_settings();

private:
    void draw_remarks(bool replaces);
    void draw_progress(const RenderJob& job);
    /// Returns whether ffmpeg is there.
    bool draw_ffmpeg_help();
    void draw_file_row();
    void draw_game_export();

    Workspace& workspace_;
    Exporter& exporter_;
    Form& form_;
    ParameterRows& rows_;
    FileBrowser& browser_;
    std::optional<bool> has_ffmpeg_;
};

}  // namespace springwater::ui
