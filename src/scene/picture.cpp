#include "scene/picture.h"

#include "core/limits.h"
#include "core/palette.h"
#include "core/silhouette.h"

namespace springwater {

Picture load_picture(const Path& path) {
    const bool palette = extension_of(path) == ".gpl" || extension_of(path) == ".hex";
    const auto image =
        std::make_shared<const Image>(palette ? load_palette(path) : load_image(path));
    return {full_path(path), image,
            std::make_shared<const std::vector<Loop>>(trace_silhouette(*image)),
            std::make_shared<const std::vector<Color>>(
                distinct_colors(*image, limits::palette_colors))};
}

}  // namespace springwater
