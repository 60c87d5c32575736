#pragma once

#include <map>
#include <memory>
#include <vector>

#include "core/polygon.h"
#include "image/image.h"

namespace springwater {

/// An image file that a scene uses. Copies of the scene share its pixels.
struct Picture {
    Path path;  ///< Absolute, so that it survives saving the scene elsewhere.
    std::shared_ptr<const Image> image;
    std::shared_ptr<const std::vector<Contour>> silhouette;
    /// Its distinct colours, up to one more than a palette may hold.
    std::shared_ptr<const std::vector<Color>> colors;
    bool half_clear = false;  ///< Whether any pixel is neither opaque nor clear.

    /// Empty if there is no picture.
    std::string path_from(const Path& folder) const {
        return path.empty() ? "" : to_utf8(path.lexically_proximate(folder));
    }
    explicit operator bool() const { return image != nullptr; }
    bool operator==(const Picture& other) const { return path == other.path; }
};

/// Pictures by their paths, both as written and in full. One that could not be read is empty.
using PictureStore = std::map<Path, Picture>;

/// Reads an image or a palette. Throws an InputError that names the file.
Picture load_picture(const Path& path);

}  // namespace springwater
