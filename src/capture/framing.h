#pragma once

#include <string>

#include "capture/effect.h"

namespace springwater {

/// What of the world a render shows: its camera, its size and its pivot.
class Framing {
public:
    Framing() = default;
    /// Throws InputError.
    Framing(const Scene& scene, const ExportDef& settings);

    /// Does whatever the settings ask for with the effect. Throws InputError.
    void fit_to(const Effect& effect);

    Size size() const { return settings_.size(); }
    /// For the scene as it is at some moment.
    Camera camera_for(const Scene& shown) const;
    /// Where the waterline is in pixels from the top left: under the scene's one splash, or else in
    /// the middle.
    Vec2 pivot_in(Camera camera) const;

    /// Whether spray leaves the picture. `own` is the camera as it was before the fit.
    bool clips(Bounds spray, Camera own) const;
    /// What the user can do about clipping.
    std::string remedy_for(const Effect& effect) const;

private:
    /// Whether the picture stands on the waterline, with the pivot in the middle of its lower edge.
    bool stands() const {
        return settings_.part == Part::splash && pivot_x_ && waterline_ <= lowest_level_;
    }
    Camera to_scale(Vec2 center) const;
    Size size_to_hold(Bounds bounds) const;

    ExportDef settings_;
    int block_ = 1;       ///< The side of an art pixel, in the picture's.
    double outline_ = 0;  ///< What the style draws around things, in world units.
    double waterline_ = 0;
    std::optional<double> pivot_x_;
    double lowest_level_ = HUGE_VAL;  ///< That any pool's surface can rest at.
    std::optional<Camera> fixed_;
};

}  // namespace springwater
