#pragma once

#include "core/glsl.h"
#include "scene/scene.h"

namespace springwater {

namespace glsl {
#include "shared/interface.glsl"
}  // namespace glsl

/// What one picture shows.
struct Shot {
    Camera camera;
    Size size;
    /// How far the moment lies from the tick before the last (0) to the last (1).
    double phase = 1;
    bool pixel_art = false;
    double outline = 0;  ///< The toon style's, in world units.

    double pixel() const { return camera.width / size.width; }
    Range x_range() const {
        return {camera.center.x - camera.width / 2, camera.center.x + camera.width / 2};
    }
};

}  // namespace springwater
