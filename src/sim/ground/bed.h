#pragma once

#include <cstdint>

#include "sim/ground/blocker.h"

namespace springwater {

/// Stands for the roof of open sky. Its negative is the floor of a drop with no end.
inline constexpr double sky = 1e9;

/// A row of columns of one width, from x = 0. Face f is between columns f - 1 and f.
struct Grid {
    double spacing = 1;
    std::size_t count = 0;

    double width() const { return face(count); }
    double face(std::size_t index) const { return spacing * static_cast<double>(index); }
    double centre(std::size_t column) const { return face(column) + spacing / 2; }
    /// The nearest column.
    std::size_t at(double x) const {
        // By way of a signed integer, which most processors convert in one step.
        const auto last = static_cast<double>(static_cast<std::ptrdiff_t>(count - 1));
        return static_cast<std::size_t>(
            static_cast<std::ptrdiff_t>(std::clamp(x / spacing, 0.0, last)));
    }
    bool operator==(const Grid&) const = default;
};

/// The solids that a pool lies among, in the world.
struct Ground {
    struct Solid {
        std::span<const Contour> contours;
        Pose pose;
    };
    std::vector<Solid> solids;
    double bottom = -sky;  ///< All under this is solid.
    /// If the pool is in a container, that one's hollow, and its pose.
    std::optional<Solid> hollow;

    /// Adds a blocker. One that is not the pool's own container counts with its hollow filled.
    void add(const Blocker& blocker, bool holds_the_pool);
};

/// A part of a column's centre line that is free of ground.
struct Opening {
    double floor = 0;
    double roof = sky;
    float floor_slope = 0;
    bool inside = true;  ///< False if it is outside the pool's container, or over its lip.

    Range span() const { return {floor, roof}; }
};

/// A level way from an opening of one column to an opening of the next.
struct Gap {
    double sill = 0;
    double lintel = sky;
    Range crest;             ///< The x where the sill is.
    std::uint32_t left = 0;  ///< Which opening of each column, counted from the lowest.
    std::uint32_t right = 0;
};

/// Ground, cut into columns. Gaps are found from the outlines themselves, so a wall holds however
/// much thinner than a column it is.
class Bed {
public:
    /// `origin` is where the grid's x and y are 0.
    void cut(const Ground& ground, Grid grid, Vec2 origin);

    Grid grid() const { return grid_; }
    /// From the lowest up.
    std::span<const Opening> openings(std::size_t column) const {
        return {openings_.data() + first_opening_[column],
                openings_.data() + first_opening_[column + 1]};
    }
    /// The same. The two end faces have none.
    std::span<const Gap> gaps(std::size_t face) const {
        return {gaps_.data() + first_gap_[face], gaps_.data() + first_gap_[face + 1]};
    }

private:
    /// Where a side crosses a column's centre line.
    struct Crossing {
        std::size_t column = 0;
        double y = 0;
        float slope = 0;
        int winding = 0;  ///< 1 if solid begins above it, and -1 if it ends.
    };
    /// The part of a side that lies between two columns' centres.
    struct Obstacle {
        std::size_t face = 0;
        Range y;
        Range crest;  ///< The x of its highest place.
    };

    void trace(const Ground::Solid& solid, Vec2 origin, std::vector<Crossing>& crossings);
    void add_obstacles(Vec2 left, Vec2 right);
    std::size_t centres_before(double x) const;
    void find_openings(double bottom);
    void keep_to_hollow();
    void find_gaps();
    void add_gaps(Gap whole, std::span<const Obstacle> obstacles);

    Grid grid_;
    std::vector<Opening> openings_;
    std::vector<Gap> gaps_;
    std::vector<std::size_t> first_opening_;
    std::vector<std::size_t> first_gap_;
    std::vector<Crossing> crossings_;
    std::vector<Crossing> hollow_crossings_;
    std::vector<Obstacle> obstacles_;
};

}  // namespace springwater
