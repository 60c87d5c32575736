// The part of Channel that keeps the rows in step with the bed as the liquid moves.
#include "sim/flow/channel.h"

#include <algorithm>
#include <numeric>

namespace springwater {
namespace {

/// A floor that drops by more than this for each unit along is a cliff, which a stream falls down.
constexpr double cliff_slope = 1.2;

}  // namespace

void Channel::lay(const Ground& ground, Grid grid, Vec2 origin) {
    bed_.cut(ground, grid, origin);
    contained_ = ground.hollow.has_value();
    if (grid.count != columns_.grid.count) {
        for (std::vector<double>* const row : {&columns_.speed, &columns_.flux})
            row->assign(grid.count + 1, 0);
        columns_.brinks.clear();
    }
    columns_.grid = grid;
    for (std::vector<double>* const row :
         {&columns_.held, &columns_.level, &columns_.floor, &columns_.roof})
        row->assign(grid.count, 0);
    for (std::vector<double>* const row : {&columns_.sill, &columns_.lintel})
        row->assign(grid.count + 1, sky);
    stacks_.resize(grid.count);

    for (std::size_t column = 0; column < grid.count; ++column) {
        const std::span<const Opening> openings = bed_.openings(column);
        const auto lowest = static_cast<std::uint32_t>(
            (std::ranges::find_if(openings, &Opening::inside) - openings.begin()) %
            std::ssize(openings));
        seat(column, {lowest, lowest});
    }
    rough_faces_.clear();
    for (std::size_t face = 1; face < grid.count; ++face) {
        const std::span<const Gap> gaps = bed_.gaps(face);
        const bool plain = gaps.size() == 1 && has_room(face - 1) && has_room(face) &&
                           bed_.openings(face - 1).size() + bed_.openings(face).size() == 2 &&
                           gaps[0].sill - std::min(columns_.floor[face - 1], columns_.floor[face]) <
                               cliff_slope * grid.spacing;
        if (plain) {
            columns_.sill[face] = gaps[0].sill;
            columns_.lintel[face] = gaps[0].lintel;
        } else {
            rough_faces_.push_back(face);
        }
    }
}

void Channel::seat(std::size_t column, Stack stack) {
    stacks_[column] = stack;
    const std::span<const Opening> openings = bed_.openings(column);
    double floor = openings[stack.top].floor;
    for (std::uint32_t below = stack.base; below < stack.top; ++below)
        floor -= openings[below].span().size();
    columns_.floor[column] = has_room(column) ? floor : sky;
    columns_.roof[column] = has_room(column) ? openings[stack.top].roof : sky;
    columns_.level[column] = std::min(columns_.level[column], columns_.roof[column] + 100);
    columns_.relevel(column);
}

Channel::Slice Channel::slice_of(std::size_t column) const {
    const Range space = space_of(column);
    return {{space.min, space.clamp(columns_.level[column])},
            columns_.held[column],
            columns_.level[column],
            stacks_[column].anchored};
}

bool Channel::reseat(std::size_t column, const Slice& slice) {
    const std::span<const Opening> openings = bed_.openings(column);
    const auto overlap = [&](const Opening& opening) {
        return opening.inside ? opening.span().within(slice.wet).size() : -sky;
    };
    const auto best = std::ranges::max_element(openings, {}, overlap);
    if (overlap(*best) < -columns_.grid.spacing) return false;

    const auto own = static_cast<std::uint32_t>(best - openings.begin());
    Stack stack{own, own, slice.anchored};
    // A sliver of another opening is only where the ground has moved to since.
    const auto is_wet = [&](const Opening& opening) {
        return overlap(opening) > 0.5 * std::min(opening.span().size(), columns_.grid.spacing);
    };
    while (stack.base > 0 && is_wet(openings[stack.base - 1])) --stack.base;
    while (stack.top + 1 < openings.size() && is_wet(openings[stack.top + 1])) ++stack.top;
    columns_.held[column] = slice.held;
    columns_.level[column] = slice.level;
    seat(column, stack);
    return true;
}

double Channel::volume() const {
    return std::accumulate(columns_.held.begin(), columns_.held.end(), 0.0) * grid().spacing;
}

const Gap* Channel::way_out(std::size_t column, Side side) const {
    for (const Gap& gap : bed_.gaps(side == Side::right ? column + 1 : column)) {
        if ((side == Side::right ? gap.left : gap.right) == stacks_[column].top &&
            gap.lintel > columns_.level[column])
            return &gap;
    }
    return nullptr;
}

void Channel::update(bool open_ends) {
    for (const std::size_t face : rough_faces_) {
        for (const std::size_t column : {face - 1, face}) {
            for (Stack stack = stacks_[column];
                 stack.top > stack.base && columns_.level[column] < top_of(column).floor;) {
                --stack.top;
                seat(column, stack);
            }
        }
        for (const Gap& gap : bed_.gaps(face)) {
            const auto stands_in = [&](std::size_t column, std::uint32_t opening) {
                return has_room(column) && stacks_[column].has(opening) &&
                       columns_.level[column] > gap.sill + columns_.film();
            };
            if (stands_in(face - 1, gap.left)) admit(face - 1, face, gap.right);
            if (stands_in(face, gap.right)) admit(face, face - 1, gap.left);
        }
    }

    std::swap(last_brinks_, columns_.brinks);
    columns_.brinks.clear();
    const std::size_t last = grid().count - 1;
    const auto open_end = [&](std::size_t column, Side side, double x) {
        if (open_ends)
            add_brink(column, side, {space_of(column).min, space_of(column).max, {x, x}});
    };
    open_end(0, Side::left, 0);
    for (const std::size_t face : rough_faces_) fit_face(face);
    open_end(last, Side::right, grid().width());
    std::ranges::stable_sort(columns_.brinks, {}, &Brink::column);
}

/// Liquid in one column stands at a gap to an opening of the next, which takes it if it can.
void Channel::admit(std::size_t from, std::size_t to, std::uint32_t opening) {
    Stack stack = stacks_[to];
    const Opening& offered = bed_.openings(to)[opening];
    if (stack.has(opening) || !offered.inside) return;

    const double near = 5 * grid().spacing;
    const double level = columns_.level[to];
    if (opening > stack.top) {
        // Only once it has risen that far itself. Otherwise this is a ledge, for a stream.
        if (opening != stack.top + 1 || !columns_.is_full(to) || level < offered.floor - near / 5)
            return;
        stack.top = opening;
    } else if (columns_.is_wet(to) && opening + 1 == stack.base &&
               std::abs(level - columns_.level[from]) < near &&
               columns_.level[from] > offered.roof) {
        stack.base = opening;
    } else if (!stack.anchored && columns_.held[to] < near) {
        stack = {opening, opening};
    } else {
        return;
    }
    seat(to, stack);
    // What has just joined is at the same pressure, however little it holds yet.
    if (opening == stack.top && stack.top > stack.base)
        columns_.level[to] = std::max(columns_.level[to], offered.floor);
}

void Channel::fit_face(std::size_t face) {
    const double highest = std::max(has_room(face - 1) ? columns_.level[face - 1] : -sky,
                                    has_room(face) ? columns_.level[face] : -sky);
    double sill = sky;
    double lintel = sky;
    for (const Gap& gap : bed_.gaps(face)) {
        const bool left = has_room(face - 1) && stacks_[face - 1].has(gap.left);
        const bool right = has_room(face) && stacks_[face].has(gap.right);
        const auto spills = [&](std::size_t from, Side side, std::size_t to,
                                std::uint32_t opening) {
            if (!bed_.openings(to)[opening].inside || opening > stacks_[to].top) return true;
            return left && right && falls_away(from, side, gap.sill);
        };
        if (left && spills(face - 1, Side::right, face, gap.right)) {
            add_brink(face - 1, Side::right, gap);
        } else if (right && spills(face, Side::left, face - 1, gap.left)) {
            add_brink(face, Side::left, gap);
        } else if (left && right && (sill == sky || gap.sill < highest)) {
            // The gaps below are full, and count as that much lower a sill.
            sill = gap.sill - (sill == sky ? 0 : lintel - sill);
            lintel = gap.lintel;
        }
    }
    columns_.sill[face] = sill;
    columns_.lintel[face] = lintel;
}

/// Whether liquid that goes over a sill would fall clear, and not just run down.
bool Channel::falls_away(std::size_t column, Side side, double sill) const {
    constexpr std::size_t lookahead = 3;  // Columns.
    const double depth = columns_.level[column] - sill;
    // A film clings, and so does what runs down the inside of a container.
    if (depth <= 10 * columns_.film() || contained_) return false;
    // A stream that has begun goes on a little longer, so that it does not flicker.
    const bool falling = std::ranges::any_of(last_brinks_, [&](const Brink& brink) {
        return brink.column == column && brink.side == side;
    });
    const double least = std::max(5 * grid().spacing, 0.7 * depth) * (falling ? 0.6 : 1);
    for (std::size_t away = 1; away <= lookahead; ++away) {
        const std::size_t next = beyond(column, side, away);
        if (next >= grid().count || !has_room(next)) return false;
        const double drop = sill - std::min(columns_.level[next], columns_.roof[next]);
        if (drop < cliff_slope * grid().spacing) return false;
        if (away == lookahead && drop < least) return false;
    }
    return true;
}

void Channel::add_brink(std::size_t column, Side side, const Gap& gap) {
    if (columns_.level[column] <= gap.sill) return;
    columns_.brinks.push_back({column, side, side == Side::right ? gap.crest.max : gap.crest.min,
                               gap.sill, gap.lintel, top_of(column).floor_slope});
}

}  // namespace springwater
