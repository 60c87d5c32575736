#include "sim/flow/shifting.h"

#include <algorithm>

#include "sim/flow/pouring.h"

namespace springwater {
namespace {

/// Liquid that has been lifted out, and where it is in the new grid's axes.
struct Lifted {
    double x = 0;
    Channel::Slice slice;
    bool pushed = false;  ///< Sideways, out of its own column.
};

/// Lifts a column's liquid out in a few layers. A wall that passes through a layer takes it along.
void lift(const Channel& channel, std::size_t column, const Shift& shift,
          std::vector<Lifted>& all) {
    constexpr int layers = 16;
    constexpr double steep = 0.6;  // Of a normal's x. A gentler slope lifts the liquid.
    const Vec2 offset = shift.carried ? Vec2(0) : shift.from - shift.to;
    const double x = channel.grid().centre(column);
    const Channel::Slice whole = channel.slice_of(column);
    Lifted kept{x + offset.x, whole};
    kept.slice.wet = {whole.wet.min + offset.y, whole.wet.max + offset.y};
    kept.slice.level += offset.y;

    std::optional<Range> stays;
    const double half = whole.wet.size() / (2 * layers);
    for (int layer = 0; layer < layers && !shift.movers.empty() && whole.held > 0; ++layer) {
        Vec2 point(x, whole.wet.min + (2 * layer + 1) * half);
        const std::optional<Collision> hit =
            first_collision(shift.movers, shift.from + point, shift.to + point + offset);
        point = hit ? hit->point - shift.to + hit->normal * half : point + offset;
        const Range y{point.y - half, point.y + half};
        if (hit && std::abs(hit->normal.x) > steep) {
            const double beyond = std::copysign(shift.grid.spacing / 2, hit->normal.x);
            all.push_back(
                {hit->point.x - shift.to.x + beyond, {y, whole.held / layers, y.max}, true});
            kept.slice.held -= whole.held / layers;
        } else {
            stays = y.joined(stays.value_or(y));
        }
    }
    kept.slice.wet = stays.value_or(kept.slice.wet);
    kept.slice.held = std::max(kept.slice.held, 0.0);
    all.push_back(kept);
}

/// Whether liquid that found no opening is in the open air, and not in a solid.
bool is_in_the_air(const Channel& channel, const Lifted& lifted) {
    return !lifted.pushed &&
           std::ranges::any_of(
               channel.bed().openings(channel.grid().at(lifted.x)), [&](const Opening& opening) {
                   return !opening.inside && opening.span().contains(lifted.slice.wet.middle());
               });
}

/// A lip that has moved outward is under liquid that was already going over it. Left dry, the new
/// columns would hold the pour back, for as long as it moved as fast as a front can.
void follow_lip(Channel& channel, const Brink& brink) {
    constexpr std::size_t most_gained = 4;
    constexpr std::size_t givers = 12;
    Columns& columns = channel.columns();
    for (std::size_t last = brink.column; last != beyond(brink.column, brink.side, most_gained);
         last = beyond(last, brink.side, 1)) {
        const std::size_t next = beyond(last, brink.side, 1);
        if (next >= columns.grid.count || !channel.has_room(next) || columns.held[next] > 0 ||
            !columns.is_open(std::max(last, next)))
            return;
        const double wanted =
            std::clamp(columns.level[last] - columns.floor[next], 0.0,
                       std::min(columns.held[last], columns.roof[next] - columns.floor[next]));
        for (std::size_t away = 0;
             away < givers && short_of(last, brink.side, away) < columns.grid.count; ++away) {
            const std::size_t giver = short_of(last, brink.side, away);
            const double given = std::min(wanted / givers, columns.held[giver] / 4);
            columns.held[giver] -= given;
            columns.held[next] += given;
            columns.relevel(giver);
        }
        columns.relevel(next);
        columns.speed[std::max(last, next)] = sign_of(brink.side) * brink.speed;
    }
}

}  // namespace

void shift_ground(Channel& channel, const Shift& shift, std::vector<Slab>& falling) {
    const double old_spacing = channel.grid().spacing;
    std::vector<Lifted> all;
    for (std::size_t column = 0; column < channel.grid().count; ++column) {
        if (channel.has_room(column)) lift(channel, column, shift, all);
    }
    const bool turned = shift.carried && shift.grid == channel.grid();
    const std::vector<Brink> lips = turned ? channel.columns().brinks : std::vector<Brink>();
    channel.lay(shift.ground, shift.grid, shift.to);

    // Each column takes what stayed in it. The rest waits until the faces between them are known.
    Columns& columns = channel.columns();
    std::vector<std::pair<std::size_t, double>> loose;
    double loose_volume = 0;
    const auto set_aside = [&](std::size_t column, double held) {
        if (held <= 0) return;
        loose.emplace_back(column, held * shift.grid.spacing);
        loose_volume += held * shift.grid.spacing;
    };
    for (Lifted& lifted : all) {
        const std::size_t column = shift.grid.at(lifted.x);
        Channel::Slice& slice = lifted.slice;
        slice.held *= old_spacing / shift.grid.spacing;
        if (!lifted.pushed && columns.held[column] == 0 && channel.reseat(column, slice)) {
            const double room = columns.roof[column] - columns.floor[column];
            set_aside(column, slice.held - room);
            columns.held[column] = std::min(slice.held, room);
        } else if (shift.can_fall && slice.held > 0 && is_in_the_air(channel, lifted)) {
            falling.push_back({shift.to + Vec2(lifted.x, slice.wet.middle()),
                               slice.held * shift.grid.spacing, slice.held});
        } else {
            set_aside(column, slice.held);
        }
    }

    channel.update(false);
    for (const Brink& lip : lips) follow_lip(channel, lip);
    // Wide enough that it makes a swell, and not a spike.
    const double reach = std::max(4 * shift.grid.spacing, 2 * std::sqrt(loose_volume));
    for (const auto& [column, volume] : loose) {
        std::optional<std::size_t> home = column;
        const bool shut = !columns.is_open(column) && !columns.is_open(column + 1);
        if (!channel.has_room(column) || (shut && columns.is_full(column)))
            home = nearest_room(channel, column);
        if (home) {
            pour_at(channel, *home, volume, reach);
        } else {
            falling.push_back({shift.to + Vec2(shift.grid.centre(column), 0), volume,
                               volume / shift.grid.spacing});
        }
    }
}

}  // namespace springwater
