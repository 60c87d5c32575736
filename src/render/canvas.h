#pragma once

#include <map>
#include <optional>

#include "gl/texture.h"
#include "render/options.h"
#include "scene/scene.h"

namespace springwater {

/// All that a picture of some bodies or layers depends on, but for the backdrop's key.
struct QuadsKey {
    std::vector<std::byte> numbers;
    std::vector<std::weak_ptr<const Image>> images;
};

/// The targets that a frame is built in. Each is made when it is first wanted, so an effect that is
/// off takes no memory. All but `small`, `sums`, `paint` and the ripples hold linear light,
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

    /// How many rows at the top hold only the backdrop, and so need not be drawn again.
    struct Headroom {
        int rows = 0;    ///< In this frame. Nothing can be drawn on them.
        int kept = 0;    ///< In the frame before, both in `light` and in the canvas's picture.
        int copied = 0;  ///< In `behind`.
    };

    /// The most runs of still bodies that are kept.
    static constexpr std::size_t most_stills = 3;

    explicit RenderTargets(Size size) : light_("light", size, GL_RGBA16F) {}

    Size size() const { return light_.size(); }
    /// Where the passes blend.
    const gl::Target& light() const { return light_; }
    /// A copy of `light`, for a pass that must read what it draws over.
    const gl::Target& behind() { return made("behind", GL_RGBA16F); }
    /// Where droplets are summed, to merge.
    const gl::Target& field() { return made("field", GL_RGBA16F); }
    /// Where small droplets are splatted, two pixels to a texel.
    const gl::Target& sums() { return made("sums", GL_R32UI, {2, 1}); }
    /// Where half-clear art is gathered, in sRGB multiplied by alpha.
    const gl::Target& paint() { return made("paint", GL_RGBA16); }
    /// The slow parts of a pool's patterns, at one texel for every few pixels.
    const gl::Target& ripples() { return made("ripples", GL_RGBA16F, {4, 4}); }
    const gl::Texture& more_ripples() { return made("more ripples", GL_RGBA16F, {4, 4}); }
    const gl::Texture& depths_light() { return made("depths light", GL_RGBA16F, {4, 4}); }
    const gl::Texture& depths_through() { return made("depths through", GL_RGBA16F, {4, 4}); }
    /// A pool's glow and fumes, as coarsely.
    const gl::Target& aura() { return made("aura", GL_RGBA16F, {4, 4}); }
    /// The scenery, which is costly and still, as it was last drawn.
    const gl::Target& backdrop() { return made("backdrop", GL_RGBA16F); }
    /// The same with the picture layers that are behind all else.
    const gl::Target& layered_backdrop() { return made("layered backdrop", GL_RGBA16F); }
    /// A run of large bodies that stand still.
    const gl::Target& still(std::size_t run) {
        constexpr std::array<std::string_view, most_stills> labels{"still 1", "still 2", "still 3"};
        return made(labels.at(run), GL_RGBA16F);
    }
    /// Pixel art at its native size, in sRGB.
    const gl::Target& small() { return made("small", GL_RGBA8); }

    gl::Region from_row(int row) const { return {0, row, {size().width, size().height - row}}; }
    gl::Region under_headroom() const { return from_row(headroom.rows); }

    std::optional<BackdropKey> backdrop_key;
    QuadsKey layers_key;
    std::array<QuadsKey, most_stills> still_keys;
    Headroom headroom;
    /// A backdrop, until anything has been drawn over it in this frame.
    const gl::Texture* same_as_light = nullptr;

private:
    /// `texel` is in pixels.
    const gl::Target& made(std::string_view label, GLenum format, Size texel = {1, 1}) {
        const Size texels{1 + (size().width - 1) / texel.width,
                          1 + (size().height - 1) / texel.height};
        const auto [target, is_new] = others_.try_emplace(label, label, texels, format);
        // Some are only ever drawn in part, and the rest must still be numbers.
        if (is_new) target->second.zero(target->second.whole());
        return target->second;
    }

    gl::Target light_;
    std::map<std::string_view, gl::Target> others_;
};

/// The offscreen picture that the window, captures and tests are all drawn into.
class Canvas {
public:
    /// Throws SystemError if the driver cannot make one so large.
    explicit Canvas(Size size, RenderOutput output = RenderOutput::color)
        : picture_("picture", size, format_of(output).texels) {}

    Size size() const { return picture_.size(); }
    /// The result: sRGB with straight alpha, the top row first.
    const gl::Target& picture() const { return picture_; }
    Image read() const { return picture_.read(); }

    /// Its working targets. For pixel art they are smaller than it is.
    RenderTargets& targets(Size size) {
        if (!targets_ || targets_->size() != size) targets_.emplace(size);
        return *targets_;
    }

    /// Where the light of several moments, or of a larger picture, is averaged.
    const gl::Target& film(Size size) {
        if (!film_ || film_->size() != size) film_.emplace("film", size, GL_RGBA32F);
        return *film_;
    }

private:
    gl::Target picture_;
    std::optional<RenderTargets> targets_;
    std::optional<gl::Target> film_;
};

}  // namespace springwater
