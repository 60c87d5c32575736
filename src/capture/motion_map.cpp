#include "capture/motion_map.h"

#include <glm/common.hpp>

#include <array>
#include <optional>
#include <utility>

namespace springwater {
namespace {

constexpr std::array<glm::ivec2, 4> neighbours{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// From -1 to 1.
Vec2 vector_in(Color pixel) {
    return Vec2(pixel.r, pixel.g) / 127.5 - 1.0;
}

/// Gives the pixels that nothing covers a vector each.
class Spreader {
public:
    Spreader(Image& map, double scale, bool tiles)
        : map_(map),
          to_pixels_(Vec2(map.size.width, -map.size.height) * scale),
          tiles_(tiles),
          claims_(map.pixels.size()) {
        std::ranges::transform(map.pixels, claims_.begin(),
                               [](Color pixel) { return pixel.a > 0 ? 0 : unclaimed; });
    }

    /// The covered pixels that have an uncovered neighbour.
    std::vector<glm::ivec2> edge() const {
        std::vector<glm::ivec2> pixels;
        for (int y = 0; y < map_.size.height; ++y) {
            for (int x = 0; x < map_.size.width; ++x) {
                const glm::ivec2 own(x, y);
                const auto is_open = [&](glm::ivec2 step) {
                    const std::optional<std::size_t> other = index_of(own + step);
                    return other && claims_[*other] == unclaimed;
                };
                if (claims_[*index_of(own)] != unclaimed &&
                    std::ranges::any_of(neighbours, is_open))
                    pixels.push_back(own);
            }
        }
        return pixels;
    }

    /// A pixel's vector, in pixels.
    Vec2 way_at(glm::ivec2 pixel) const {
        return vector_in(map_.pixels[*index_of(pixel)]) * to_pixels_;
    }

    /// Whether a player that read this vector here would fetch something that moves otherwise.
    bool misleads(glm::ivec2 pixel, Vec2 way) const {
        return std::ranges::any_of(std::array{-0.8, -0.4, 0.4, 0.8}, [&](double share) {
            const glm::ivec2 fetched = pixel + glm::ivec2(glm::round(way * share));
            const std::optional<std::size_t> index = index_of(fetched);
            return index && map_.pixels[*index].a > 0 &&
                   length(way_at(fetched) - way) > 1 + length(way) / 2;
        });
    }

    /// The vector at `from` goes to `to`, unless one with a lower claim is there. True if it did.
    bool offer(glm::ivec2 from, glm::ivec2 to, float claim) {
        const std::optional<std::size_t> index = index_of(to);
        if (!index || claims_[*index] <= claim) return false;
        claims_[*index] = claim;
        const Color source = map_.pixels[*index_of(from)];
        map_.pixels[*index] = {source.r, source.g, 0, 0};
        return true;
    }

private:
    static constexpr float unclaimed = HUGE_VALF;

    std::optional<std::size_t> index_of(glm::ivec2 pixel) const {
        const auto [width, height] = map_.size;
        if (tiles_) pixel.x = (pixel.x % width + width) % width;
        if (pixel.x < 0 || pixel.x >= width || pixel.y < 0 || pixel.y >= height) return {};
        return static_cast<std::size_t>(pixel.y) * width + pixel.x;
    }

    Image& map_;
    Vec2 to_pixels_;
    bool tiles_;
    std::vector<float> claims_;
};

}  // namespace

double longest_vector(const Image& map) {
    double longest = 0;
    for (const Color pixel : map.pixels) {
        const Vec2 size = glm::abs(vector_in(pixel));
        longest = std::max({longest, size.x, size.y});
    }
    return std::min(longest + 1 / 255.0, 1.0);
}

void spread_motion(Image& map, double scale, bool tiles) {
    Spreader spreader(map, scale, tiles);
    // A pixel goes to whatever passes it soonest, or has passed it last.
    for (const glm::ivec2 from : spreader.edge()) {
        const Vec2 way = spreader.way_at(from);
        const int steps = static_cast<int>(std::ceil(length(way)));
        for (int step = -steps; step <= steps; ++step) {
            const double share = static_cast<double>(step) / std::max(steps, 1);
            spreader.offer(from, from + glm::ivec2(glm::round(way * share)),
                           static_cast<float>(std::abs(share)));
        }
    }
    // This much more lasts through filtering, a mipmap or two, and block compression.
    const int margin = 3 + std::max(map.size.width, map.size.height) / 128;
    std::vector<glm::ivec2> front = spreader.edge();
    for (int ring = 1; ring <= margin; ++ring) {
        for (const glm::ivec2 from : std::exchange(front, {})) {
            for (const glm::ivec2 step : neighbours) {
                if (!spreader.misleads(from + step, spreader.way_at(from)) &&
                    spreader.offer(from, from + step, static_cast<float>(1 + ring)))
                    front.push_back(from + step);
            }
        }
    }
    for (Color& pixel : map.pixels) pixel = {pixel.r, pixel.g, pixel.a, 255};
}

}  // namespace springwater
