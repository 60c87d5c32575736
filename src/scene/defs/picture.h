#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "core/polygon.h"
#include "image/silhouette.h"

namespace springwater {

/// A picture's outlines. The close ones take a moment, so each is traced when it is first wanted.
class Silhouettes {
public:
    explicit Silhouettes(std::shared_ptr<const Image> image) : image_(std::move(image)) {}

    const std::vector<Contour>& get(Tracing tracing) const;

private:
    std::shared_ptr<const Image> image_;
    mutable std::mutex mutex_;
    mutable std::map<Tracing, std::vector<Contour>> traced_;
};

class CelStore;

/// An image file that a scene uses. Copies of the scene share its pixels.
struct Picture {
    Path path;  ///< Absolute, so that it survives saving the scene elsewhere.
    std::shared_ptr<const Image> image;
    std::shared_ptr<const Silhouettes> silhouettes;
    /// Its distinct colours, up to one more than a palette may hold.
    std::shared_ptr<const std::vector<Color>> colors;
    bool half_clear = false;  ///< Whether any pixel is neither opaque nor clear.
    Path pixel_file;          ///< `path`, unless that is a sheet's JSON.
    std::shared_ptr<const CelStore> cuts;

    /// Whether it was named by its sheet's JSON.
    bool is_described() const { return pixel_file.native() != path.native(); }
    /// Where that JSON is, or would be.
    Path description() const {
        return is_described() ? path : Path(path).replace_extension(".json");
    }

    /// Empty if there is no picture.
    std::string path_from(const Path& folder) const {
        return path.empty() ? "" : to_utf8(path.lexically_proximate(folder));
    }
    explicit operator bool() const { return image != nullptr; }
    bool operator==(const Picture& other) const { return path == other.path; }
};

/// Pictures by their paths, both as written and in full. One that could not be read is empty.
using PictureStore = std::map<Path, Picture>;

Picture picture_from(Image image, const Path& path);

/// Reads an image, a palette, or the sheet that a JSON describes. Throws an InputError that names
/// the file.
Picture load_picture(const Path& path);

}  // namespace springwater
