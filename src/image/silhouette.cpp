#include "image/silhouette.h"

#include <algorithm>
#include <array>
#include <map>

namespace springwater {
namespace {

/// How many cells a pixel is wide.
double cells_a_pixel(Size size, Tracing tracing) {
    const double longer = std::max(size.width, size.height);
    switch (tracing) {
        case Tracing::coarse: break;
        case Tracing::fine: return std::min(1.0, 2048 / longer);
        case Tracing::blocky: return longer > 2048 ? 2048 / longer : std::floor(2048 / longer);
    }
    return 128 / longer;
}

/// The image's opacity on a grid, from the bottom left. It is clear all round the outside.
class Opacity {
public:
    Opacity(const Image& image, Tracing tracing) {
        const double scale = cells_a_pixel(image.size, tracing);
        const int samples = tracing == Tracing::coarse || scale < 1 ? 3 : 1;
        size_ = {std::max(4, static_cast<int>(std::lround(image.size.width * scale))),
                 std::max(4, static_cast<int>(std::lround(image.size.height * scale)))};
        for (int y = 0; y < size_.height; ++y) {
            for (int x = 0; x < size_.width; ++x)
                cells_.push_back(mean_alpha(image, x, y, samples));
        }
    }

    Size size() const { return size_; }
    double at(glm::ivec2 cell) const {
        const bool outside =
            cell.x < 0 || cell.y < 0 || cell.x >= size_.width || cell.y >= size_.height;
        return outside ? 0 : cells_[static_cast<std::size_t>(cell.y) * size_.width + cell.x];
    }
    bool solid(glm::ivec2 cell) const { return at(cell) >= 0.5; }

private:
    double mean_alpha(const Image& image, int x, int y, int samples) const {
        double sum = 0;
        for (int row = 0; row < samples; ++row) {
            for (int column = 0; column < samples; ++column) {
                const double u = (x + (column + 0.5) / samples) / size_.width;
                const double v = 1 - (y + (row + 0.5) / samples) / size_.height;
                const glm::ivec2 pixel(u * image.size.width, v * image.size.height);
                sum += image.at(pixel.x, pixel.y).a;
            }
        }
        return sum / (255 * samples * samples);
    }

    Size size_;
    std::vector<double> cells_;
};

/// Where the outline passes between a solid cell and a clear one: their x and y, in that order.
using Crossing = std::array<int, 4>;

/// Marching squares: for each crossing, the next one along, with the solid on the left.
std::map<Crossing, Crossing> link_crossings(const Opacity& opacity) {
    const auto between = [](glm::ivec2 solid, glm::ivec2 clear) {
        return Crossing{solid.x, solid.y, clear.x, clear.y};
    };
    std::map<Crossing, Crossing> next;
    for (int y = -1; y < opacity.size().height; ++y) {
        for (int x = -1; x < opacity.size().width; ++x) {
            const std::array<glm::ivec2, 4> square{
                {{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}};
            const auto corner = [&](std::size_t i) { return square[i % 4]; };
            for (std::size_t i = 0; i < 4; ++i) {
                if (!opacity.solid(corner(i)) || opacity.solid(corner(i + 1))) continue;
                std::size_t j = i + 2;
                while (!opacity.solid(corner(j))) ++j;
                next[between(corner(i), corner(i + 1))] = between(corner(j), corner(j - 1));
            }
        }
    }
    return next;
}

Vec2 position_of(const Crossing& crossing, const Opacity& opacity) {
    const glm::ivec2 solid(crossing[0], crossing[1]);
    const glm::ivec2 clear(crossing[2], crossing[3]);
    const double share = (opacity.at(solid) - 0.5) / (opacity.at(solid) - opacity.at(clear));
    return Vec2(solid) + Vec2(clear - solid) * share + 0.5;
}

/// Art that runs off its picture's edge is meant to meet what is there, with no crack between.
Vec2 snapped_to_edges(Vec2 corner, Vec2 cells) {
    for (const int axis : {0, 1}) {
        if (corner[axis] <= 0.5) corner[axis] = 0;
        if (corner[axis] >= cells[axis] - 0.5) corner[axis] = cells[axis];
    }
    return corner;
}

/// In cells, with a corner for each that they pass.
std::vector<Contour> contours_of(const Opacity& opacity, Tracing tracing) {
    const Vec2 cells(opacity.size().width, opacity.size().height);
    std::map<Crossing, Crossing> next = link_crossings(opacity);
    std::vector<Contour> traced;
    while (!next.empty()) {
        Contour& contour = traced.emplace_back();
        for (auto step = next.extract(next.begin()); step; step = next.extract(step.mapped()))
            contour.push_back(position_of(step.key(), opacity));
        if (tracing == Tracing::coarse) continue;
        for (Vec2& corner : contour) corner = snapped_to_edges(corner, cells);
        contour.erase(std::ranges::unique(contour).begin(), contour.end());
        if (contour.size() > 1 && contour.front() == contour.back()) contour.pop_back();
    }
    return traced;
}

}  // namespace

std::vector<Contour> trace_silhouette(const Image& image, Tracing tracing) {
    const Opacity opacity(image, tracing);
    const Vec2 cells(opacity.size().width, opacity.size().height);
    const std::vector<Contour> traced = contours_of(opacity, tracing);

    // In cells. A fine outline gets looser until it is one that can be cut into pieces quickly.
    constexpr std::size_t most_corners = 2000;
    std::vector<Contour> contours;
    for (double tolerance = tracing == Tracing::coarse ? 0.6 : 0.75;; tolerance *= 1.4) {
        const double least_area = tracing == Tracing::coarse ? 4 : 8 * tolerance * tolerance;
        std::size_t corners = 0;
        contours.clear();
        for (const Contour& whole : traced) {
            Contour contour = simplified(whole, tolerance);
            if (std::abs(signed_area(contour)) < least_area) continue;
            corners += contour.size();
            contours.push_back(std::move(contour));
        }
        if (tracing == Tracing::coarse || corners <= most_corners) break;
    }
    for (Contour& contour : contours) {
        for (Vec2& corner : contour) corner = corner / cells - 0.5;
    }
    return contours;
}

}  // namespace springwater
