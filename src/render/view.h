#pragma once

#include <ranges>

#include "gl/texture.h"
#include "render/options.h"
#include "scene/scene.h"

namespace springwater {

/// The grid on which the scene's own camera draws pixel art, in pictures of this shape.
inline PixelGrid pixel_grid_of(const Scene& scene, double aspect) {
    const Camera camera = camera_of(scene, aspect);
    return {camera.center + Vec2(-1, 1 / aspect) * (camera.width / 2),
            camera.width / scene.style.resolution};
}

/// What one picture shows.
struct View {
    Camera camera;
    Size size;
    bool pixel_art = false;
    int tones = 0;       ///< The toon style's `bands`.
    double outline = 0;  ///< The toon style's, in world units.
    Color outline_color;
    RenderOutput output = RenderOutput::color;
    double tile = 0;  ///< The width after which the world repeats sideways, or 0.
    bool shortcuts = true;
    std::optional<double> stray_size;  ///< See RenderOptions.
    double interval = 0;  ///< For motion vectors: the scene's seconds until the next frame.

    /// Whether it is a picture of light, and not of data.
    bool lit() const { return format_of(output).content == Content::color; }
    bool toon() const { return tones >= 2; }
    double pixel() const { return camera.width / size.width; }
    /// How far sideways each copy of a thing is drawn: in a tile, what overhangs one side shows at
    /// the other. The thing may go this many `laps` beyond either.
    auto copies(int laps = 1) const {
        return std::views::iota(tile > 0 ? -laps : 0, tile > 0 ? laps + 1 : 1) |
               std::views::transform([width = tile](int copy) { return copy * width; });
    }
    /// Calls `visit` with each offset from the centre at which a point of the world is drawn.
    void for_copies(Vec2 point, auto visit) const {
        Vec2 offset = point - camera.center;
        if (tile > 0) offset.x = std::remainder(offset.x, tile);
        for (const double shift : copies()) visit(offset + Vec2(shift, 0));
    }
    Range x_range() const {
        return {camera.center.x - camera.width / 2, camera.center.x + camera.width / 2};
    }
    /// The pixels that a rectangle of the world touches.
    gl::Region pixels_of(Bounds bounds) const {
        const Vec2 all(size.width, size.height);
        const auto at = [&](double x, double y) {
            const Vec2 offset = Vec2(x - camera.center.x, camera.center.y - y) / pixel();
            return glm::clamp(offset + all / 2.0, Vec2(0), all);
        };
        const glm::ivec2 first = glm::floor(at(bounds.x.min, bounds.y.max));
        const glm::ivec2 end = glm::ceil(at(bounds.x.max, bounds.y.min));
        return {first.x, first.y, {end.x - first.x, end.y - first.y}};
    }
};

}  // namespace springwater
