#pragma once

#include "ui/output/exporter.h"
#include "ui/toolkit/widgets.h"

namespace springwater::ui {

/// The canvas while the Export page is open: the preview's pixels, enlarged by a whole number if
/// they fit, under a bar that says how to look at them. None of that is saved.
class ExportView {
public:
    explicit ExportView(Exporter& exporter) : exporter_(exporter) {}

    /// In the current ImGui window.
    void draw(Area area);

private:
    using Picture = ExportPreview::Picture;

    enum class Ground : std::uint8_t { checks, black, white, color };

    /// What the texture holds.
    struct Shown {
        std::shared_ptr<const Picture> picture;
        std::size_t channel = 0;  ///< One of its images, or past those, the first one's alpha.

        bool operator==(const Shown&) const = default;
    };

    void draw_bar(const Picture* picture, Area area);
    void upload(const Shown& shown);
    /// Where a frame goes, as the user zooms and pans.
    Area place(Size size, bool tiles, Area area);
    void draw_ground(Area frame, Area area) const;

    Exporter& exporter_;
    Ground ground_ = Ground::checks;
    Color color_ = rgb(0x5b8c5a);
    std::size_t channel_ = 0;
    bool guides_ = true;
    int zoom_steps_ = 0;  ///< From what just fits.
    float zoom_ = 1;      ///< The screen's pixels for each of the picture's.
    ImVec2 pan_{0, 0};
    Shown shown_;
    std::optional<gl::Texture> texture_;
};

}  // namespace springwater::ui
