#include "scene/defs/picture.h"

#include <algorithm>

#include "core/error.h"
#include "core/limits.h"
#include "image/palette.h"
#include "image/sheet.h"
#include "scene/defs/cels.h"

namespace springwater {

const std::vector<Contour>& Silhouettes::get(Tracing tracing) const {
    const std::scoped_lock lock(mutex_);
    if (!traced_.contains(tracing)) traced_[tracing] = trace_silhouette(*image_, tracing);
    return traced_[tracing];
}

Picture picture_from(Image image, const Path& path) {
    const auto shared = std::make_shared<const Image>(std::move(image));
    return {.path = path,
            .image = shared,
            .silhouettes = std::make_shared<const Silhouettes>(shared),
            .colors = std::make_shared<const std::vector<Color>>(
                distinct_colors(*shared, limits::palette_colors)),
            .half_clear = std::ranges::any_of(
                shared->pixels, [](Color pixel) { return pixel.a != 0 && pixel.a != 255; }),
            .pixel_file = path,
            .cuts = std::make_shared<const CelStore>()};
}

Picture load_picture(const Path& path) {
    // Opening a pipe or a terminal would wait for ever.
    std::error_code missing;
    if (std::filesystem::is_other(path, missing) || std::filesystem::is_directory(path, missing))
        throw InputError("{} is not a file; name a picture", to_utf8(path));
    if (!is_sheet_description(path))
        return picture_from(is_palette(path) ? load_palette(path) : load_image(path),
                            full_path(path));
    const Path sheet = picture_of_sheet(path);
    Picture picture = picture_from(load_image(sheet), sheet);
    picture.path = full_path(path);
    return picture;
}

}  // namespace springwater
