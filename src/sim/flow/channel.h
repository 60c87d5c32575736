#pragma once

#include "sim/flow/columns.h"

namespace springwater {

/// How much liquid a pool starts with, and where.
struct Fill {
    double level = 0;
    std::optional<double> volume;  ///< In place of the level.
    std::optional<Vec2> from;      ///< Only the space that is joined to this point is wet.
};

/// A pool's liquid in its bed, with one level for each column. Where a column has several openings
/// it says which of them the liquid is in, and it finds the brinks. The solver sees only columns().
class Channel {
public:
    /// Which of a column's openings are the pool's. All but the top one are full.
    struct Stack {
        std::uint32_t base = 0;
        std::uint32_t top = 0;
        bool anchored = false;  ///< It was filled on purpose, and gives way to no liquid below.

        bool has(std::uint32_t opening) const { return opening >= base && opening <= top; }
    };

    /// One column's liquid, lifted out while the bed changes.
    struct Slice {
        Range wet;
        double held = 0;
        double level = 0;
        bool anchored = false;
    };

    /// Takes new ground, and is dry until it is filled or reseated.
    void lay(const Ground& ground, Grid grid, Vec2 origin);
    void fill(const Fill& fill);
    /// What fill() would hold.
    double volume_for(const Fill& fill) const;
    Slice slice_of(std::size_t column) const;
    /// Puts a column's liquid in the openings that lie across it. False, and the column is left
    /// dry, if there are none.
    bool reseat(std::size_t column, const Slice& slice);
    /// Before each tick of flow: lets liquid into and out of openings, and finds the brinks. Liquid
    /// falls off the grid's two ends if they are open.
    void update(bool open_ends);

    const Bed& bed() const { return bed_; }
    Grid grid() const { return bed_.grid(); }
    Columns& columns() { return columns_; }
    const Columns& columns() const { return columns_; }
    double volume() const;
    const Stack& stack(std::size_t column) const { return stacks_[column]; }
    /// Whether any of a column is the pool's. Beside a container, none is.
    bool has_room(std::size_t column) const { return top_of(column).inside; }
    /// The opening that its surface is in.
    const Opening& top_of(std::size_t column) const {
        return bed_.openings(column)[stacks_[column].top];
    }
    /// From the floor of its lowest opening to the roof of its highest.
    Range space_of(std::size_t column) const {
        return {bed_.openings(column)[stacks_[column].base].floor, top_of(column).roof};
    }
    /// The lowest gap by which a column's surface could leave it on one side. Null at a wall.
    const Gap* way_out(std::size_t column, Side side) const;
    /// Whether a point is in none of the openings that could hold liquid.
    bool is_solid(Vec2 point) const { return !cell_at(point); }

private:
    /// One opening of one column.
    struct Cell {
        std::size_t column = 0;
        std::uint32_t opening = 0;
    };
    /// For each column, a bit for each of its lowest openings.
    using CellSet = std::vector<std::uint64_t>;

    std::optional<Cell> cell_at(Vec2 point) const;
    void spread(CellSet& cells, double level) const;
    CellSet cells_under(double level, std::optional<Vec2> from) const;
    double volume_of(const CellSet& cells, double level) const;
    double level_for(const Fill& fill) const;
    void seat_the_dry(const CellSet& wet, bool near_the_wet);
    void seat_banks(const CellSet& wet, Side side);
    void seat(std::size_t column, Stack stack);
    void admit(std::size_t from, std::size_t to, std::uint32_t opening);
    void fit_face(std::size_t face);
    bool falls_away(std::size_t column, Side side, double sill) const;
    void add_brink(std::size_t column, Side side, const Gap& gap);

    Bed bed_;
    bool contained_ = false;
    Columns columns_;
    std::vector<Stack> stacks_;
    /// The faces that need more than one look: those by a ledge, an overhang or an island.
    std::vector<std::size_t> rough_faces_;
    std::vector<Brink> last_brinks_;
};

}  // namespace springwater
