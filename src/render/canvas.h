#pragma once

#include <optional>

#include "gl/texture.h"
#include "render/options.h"
#include "scene/scene.h"

namespace springwater {

/// The targets that a frame is built in. Each is made when it is first wanted, so an effect that is
/// off takes no memory. All but `small`, `sums`, `paint` and `ripples` hold linear light,
/// multiplied by alpha.
class RenderTargets {
public:
    /// What the kept backdrop shows.
    struct BackdropKey {
        Background background;
        Style style;
        Camera camera;
        std::int64_t seed = 0;
        double tile = 0;
    };

    /// The slow parts of a pool's patterns, at one texel for every few pixels.
    struct Ripples {
        static constexpr int pixels_per_texel = 4;

        explicit Ripples(Size size)
            : first("ripples", size, GL_RGBA16F), second("more ripples", size, GL_RG16F) {
            first.pair_with(second);
            // Only what is near a pool is ever drawn, and the rest must still be numbers.
            first.texture().clear();
            second.clear();
        }

        gl::Target first;
        gl::Texture second;
    };

    explicit RenderTargets(Size size) : light_("light", size, GL_RGBA16F) {}

    Size size() const { return light_.texture().size(); }
    /// Where the passes blend.
    const gl::Target& light() const { return light_; }
    /// A copy of `light`, for a pass that must read what it draws over.
    const gl::Target& behind() { return made(behind_, "behind", GL_RGBA16F); }
    /// Where droplets are summed, to merge.
    const gl::Target& field() { return made(field_, "field", GL_RGBA16F); }
    /// Where small droplets are splatted, two pixels to a texel.
    const gl::Texture& sums() {
        if (!sums_) sums_.emplace("sums", Size{(size().width + 1) / 2, size().height}, GL_R32UI);
        return *sums_;
    }
    /// Where half-clear art is gathered, in sRGB multiplied by alpha.
    const gl::Target& paint() { return made(paint_, "paint", GL_RGBA16); }
    const Ripples& ripples() {
        const auto texels = [](int pixels) { return 1 + (pixels - 1) / Ripples::pixels_per_texel; };
        if (!ripples_) ripples_.emplace(Size{texels(size().width), texels(size().height)});
        return *ripples_;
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
    std::optional<gl::Texture> sums_;
    std::optional<gl::Target> paint_;
    std::optional<Ripples> ripples_;
    std::optional<gl::Target> backdrop_;
    std::optional<gl::Target> small_;
};

/// The offscreen picture that the window, captures and tests are all drawn into.
class Canvas {
public:
    /// Throws SystemError if the driver cannot make one so large.
    explicit Canvas(Size size, RenderOutput output = RenderOutput::color)
        : picture_("picture", size, format_of(output).texels) {}

    Size size() const { return picture_.texture().size(); }
    /// The result: sRGB with straight alpha, the top row first.
    const gl::Target& picture() const { return picture_; }
    Image read() const { return picture_.texture().read(); }

    /// Its working targets. For pixel art they are smaller than it is.
    RenderTargets& targets(Size size) {
        if (!targets_ || targets_->size() != size) targets_.emplace(size);
        return *targets_;
    }

    /// Where the light of several moments, or of a larger picture, is averaged.
    const gl::Target& film(Size size) {
        if (!film_ || film_->texture().size() != size) film_.emplace("film", size, GL_RGBA32F);
        return *film_;
    }

private:
    gl::Target picture_;
    std::optional<RenderTargets> targets_;
    std::optional<gl::Target> film_;
};

}  // namespace springwater
