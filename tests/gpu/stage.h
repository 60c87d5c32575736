#pragma once

#include "capture/rendered_player.h"
#include "support/pictures.h"
#include "support/scenes.h"

namespace springwater::test {

/// Makes the tests' one GL context, if it is not there yet.
void use_gl();

struct NeedsGl {
    NeedsGl() { use_gl(); }
};

/// A scene playing on a canvas. Any GL error fails the test that caused it.
class Stage : NeedsGl, public RenderedPlayer {
public:
    explicit Stage(const Scene& scene, Size size = {320, 180});
    ~Stage();
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    Stage(Stage&&) = delete;
    Stage& operator=(Stage&&) = delete;

    Image picture();
    Image picture(Camera camera, RenderOptions options = {});
    Image picture_at(double time);

    /// From the world to pixels, and back, through the scene's camera.
    Vec2 to_pixels(Vec2 point) const;
    Vec2 centre_of(int x, int y) const;
    Color color_at(const Image& image, Vec2 point) const;

    Canvas canvas;
};

/// Overrides that make a scene plain white liquid on black, with no line and no droplets.
std::vector<std::string> white_on_black(const std::vector<std::string>& more = {});

}  // namespace springwater::test
