#include "capture/touch_up.h"

#include <glm/vec3.hpp>

#include "capture/motion_map.h"

namespace springwater {

void TouchUp::apply(Image& frame) const {
    if (motion_scale) {
        spread_motion(frame, *motion_scale, tiles);
        return;
    }
    // Water is mostly less than half opaque where it is thin, and must not vanish there.
    constexpr int least_cover = 64;
    if (alpha == Alpha::hard) {
        for (Color& pixel : frame.pixels) pixel.a = pixel.a >= least_cover ? 255 : 0;
    } else if (alpha == Alpha::on_black) {
        for (Color& pixel : frame.pixels) {
            if (pixel.a != 255) pixel = to_color({glm::vec3(to_light(pixel)), 1});
        }
    }
    if (clear_color) bleed_colors(frame, *clear_color);
}

}  // namespace springwater
