#include "scene/defs/picture.h"

#include <algorithm>

#include "core/error.h"
#include "core/limits.h"
#include "image/palette.h"

namespace springwater {

const std::vector<Contour>& Silhouettes::get(Tracing tracing) const {
    const std::scoped_lock lock(mutex_);
    if (!traced_.contains(tracing)) traced_[tracing] = trace_silhouette(*image_, tracing);
    return traced_[tracing];
}

Picture load_picture(const Path& path) {
    // Opening a pipe or a terminal would wait for ever.
    std::error_code missing;
    if (std::filesystem::is_other(path, missing) || std::filesystem::is_directory(path, missing))
        throw InputError("{} is not a file; name a picture", to_utf8(path));
    const auto image =
        std::make_shared<const Image>(is_palette(path) ? load_palette(path) : load_image(path));
    return {
        full_path(path), image, std::make_shared<const Silhouettes>(image),
        std::make_shared<const std::vector<Color>>(distinct_colors(*image, limits::palette_colors)),
        std::ranges::any_of(image->pixels,
                            [](Color pixel) { return pixel.a != 0 && pixel.a != 255; })};
}

}  // namespace springwater
