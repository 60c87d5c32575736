#pragma once

#include <optional>

#include "gl/texture.h"
#include "scene/scene.h"

namespace springwater {

/// The targets that a frame is built in. Each is made when it is first wanted, so an effect that is
/// off takes no memory. All but `small` and `sums` hold linear light, multiplied by alpha.
class Sheets {
public:
    /// What the kept backdrop shows.
    struct BackdropKey {
        Background background;
        Style style;
        Camera camera;
        std::int64_t seed = 0;
        double tile = 0;
        bool operator==(const BackdropKey&) const = default;
    };

    explicit Sheets(Size size) : light_("light", size, GL_RGBA16F) {}

    Size size() const { return light_.texture().size(); }
    /// Where the passes blend.
    const gl::Target& light() const { return light_; }
    /// A copy of `light`, for a pool to refract and reflect.
    const gl::Target& behind() { return made(behind_, "behind", GL_RGBA16F); }
    /// Where droplets are summed, to merge.
    const gl::Target& field() { return made(field_, "field", GL_RGBA16F); }
    /// Where small droplets are splatted, two pixels to a texel.
    const gl::Target& sums() {
        if (!sums_) sums_.emplace("sums", Size{(size().width + 1) / 2, size().height}, GL_R32UI);
        return *sums_;
    }
    /// The scenery, which is costly and still, as it was last drawn.
    const gl::Target& backdrop() { return made(backdrop_, "backdrop", GL_RGBA16F); }
    /// Pixel art at its native size, in sRGB.
    const gl::Target& small() { return made(small_, "small", GL_RGBA8); }

    std::optional<BackdropKey> backdrop_key;

private:
    const gl::Target& made(std::optional<gl::Target>& target, std::string_view label,
                           GLenum format) const {
        if (!target) target.emplace(label, size(), format);
        return *target;
    }

    gl::Target light_;
    std::optional<gl::Target> behind_;
    std::optional<gl::Target> field_;
    std::optional<gl::Target> sums_;
    std::optional<gl::Target> backdrop_;
    std::optional<gl::Target> small_;
};

/// The offscreen picture that the window, captures and tests are all drawn into.
class Canvas {
public:
    /// Throws SystemError if the driver cannot make one so large.
    explicit Canvas(Size size) : picture_("picture", size, GL_RGBA8) {}

    Size size() const { return picture_.texture().size(); }
    /// The result: sRGB with straight alpha, the top row first.
    const gl::Target& picture() const { return picture_; }
    Image read() const { return picture_.texture().read(); }

    /// Its working targets. For pixel art they are smaller than it is.
    Sheets& sheets(Size size) {
        if (!sheets_ || sheets_->size() != size) sheets_.emplace(size);
        return *sheets_;
    }

    /// Where the light of several moments, or of larger sheets, is averaged.
    const gl::Target& film(Size size) {
        if (!film_ || film_->texture().size() != size) film_.emplace("film", size, GL_RGBA32F);
        return *film_;
    }

private:
    gl::Target picture_;
    std::optional<Sheets> sheets_;
    std::optional<gl::Target> film_;
};

}  // namespace springwater
