#include "sim/flow/shore.h"

#include <algorithm>
#include <utility>

namespace springwater {

void Shore::follow(const Channel& channel, std::size_t nodes_each) {
    const Columns& columns = channel.columns();
    const std::size_t count = columns.grid.count;
    line_.grid = columns.grid;
    line_.nodes_each = nodes_each;
    for (std::vector<float>* const row :
         {&line_.level, &line_.floor, &line_.roof, &line_.speed, &line_.damp,
          &line_.carried.front(), &line_.carried.back()})
        row->resize(count);
    covered_.resize(count);
    room_.resize(count);
    double fastest = 0;
    for (std::size_t column = 0; column < count; ++column) {
        const Range space = channel.has_room(column) ? channel.space_of(column) : Range{sky, sky};
        const double speed = (columns.speed[column] + columns.speed[column + 1]) / 2;
        line_.floor[column] = static_cast<float>(space.min);
        line_.roof[column] = static_cast<float>(space.max);
        line_.level[column] = static_cast<float>(columns.level[column]);
        line_.speed[column] = static_cast<float>(speed);
        fastest = std::max(fastest, std::abs(speed));
    }
    flowing_ = fastest > 0;
    find_runs(channel);
    level_the_dry(channel);
    surfaces_.clear();
    for (Run& run : runs_) {
        if (run.wet.roofed) continue;
        surfaces_.push_back({columns.grid.face(run.wet.first), columns.grid.face(run.wet.end)});
        for (const Side side : {Side::left, Side::right}) close_end(channel, run, side);
        measure_room(run);
    }
}

void Shore::find_runs(const Channel& channel) {
    const Columns& columns = channel.columns();
    runs_.clear();
    for (std::size_t column = 0; column < columns.grid.count; ++column) {
        if (!columns.is_wet(column)) continue;
        const bool roofed = columns.is_full(column);
        const bool joined = !runs_.empty() && runs_.back().wet.end == column &&
                            runs_.back().wet.roofed == roofed && columns.is_open(column) &&
                            (roofed || columns.lintel[column] > std::max(columns.level[column - 1],
                                                                         columns.level[column]) -
                                                                    columns.grid.spacing / 2);
        if (!joined) runs_.push_back({{.first = column, .roofed = roofed}});
        runs_.back().wet.end = column + 1;
    }
    for (Run& run : runs_) run.drawn = run.wet;
}

// A dry column's surface is the level of the liquid beside it, or its floor if that is lower. So it
// is out of sight, and close to where it will be when liquid comes. A full one's pressure is kept
// to the levels around it.
void Shore::level_the_dry(const Channel& channel) {
    lifted_.resize(line_.grid.count);
    std::size_t first = 0;
    for (const Run& run : runs_) {
        if (!run.wet.roofed)
            level_between(channel, std::exchange(first, run.wet.end), run.wet.first);
    }
    level_between(channel, first, line_.grid.count);
}

/// For the columns between two surfaces, or between one and an end of the pool.
void Shore::level_between(const Channel& channel, std::size_t first, std::size_t end) {
    const Columns& columns = channel.columns();
    constexpr auto none = static_cast<float>(-sky);
    const auto lowered = [&](std::size_t column, float level) {
        return columns.is_wet(column) ? level : std::min(level, line_.floor[column]);
    };
    float carried = first > 0 ? line_.level[first - 1] : none;
    for (std::size_t column = first; column < end; ++column)
        lifted_[column] = carried = lowered(column, carried);
    const bool at_end = end == line_.grid.count;
    carried = at_end ? none : line_.level[end];
    float last = at_end ? std::min(line_.floor.back(), 0.0F) : carried;
    for (std::size_t column = end; column-- > first;) {
        carried = lowered(column, carried);
        const float around = std::max(carried, lifted_[column]);
        float& level = line_.level[column];
        if (columns.is_wet(column)) {
            level = std::max(std::min(level, around), std::min(level, line_.roof[column]));
        } else {
            const float alone = channel.has_room(column) ? line_.floor[column] : last;
            level = around > none ? around : alone;
        }
        last = level;
    }
}

// Waves shrink into the shallows: none digs deeper than the water is, or stands much taller. Near a
// low bank they are held under its top.
void Shore::measure_room(const Run& run) {
    constexpr std::size_t blur = 5;  // Columns. A rock's foot is as deep as the water by it.
    const std::size_t first = run.wet.first;
    const std::size_t last = run.wet.end - 1;
    const auto spacing = static_cast<float>(line_.grid.spacing);
    const auto width = static_cast<float>(line_.grid.face(last - first));
    const auto left = static_cast<float>(run.banks[0].freeboard);
    const auto right = static_cast<float>(run.banks[1].freeboard);
    for (std::size_t column = first; column <= last; ++column)
        room_[column].above = depth_at(column);
    for (std::size_t column = first; column <= last; ++column) {
        room_[column].below =
            std::max({room_[column].above, room_[std::min(column + blur, last)].above,
                      room_[std::max(column, first + blur) - blur].above});
    }
    // On a beach the swash takes over.
    for (std::size_t away = 0; away < blur && first + away <= last; ++away) {
        if (run.banks[0].beach) room_[first + away].below *= static_cast<float>(away) / blur;
        if (run.banks[1].beach) room_[last - away].below *= static_cast<float>(away) / blur;
    }
    float along = 0;
    for (std::size_t column = first; column <= last; ++column, along += spacing) {
        room_[column].above = std::min(
            {left + along, right + std::max(width - along, 0.0F), 2.5F * room_[column].below});
    }
}

void Shore::close_end(const Channel& channel, Run& run, Side side) {
    constexpr std::size_t bank_columns = 12;
    constexpr std::size_t foot_columns = 6;
    const Columns& columns = channel.columns();
    const Grid grid = columns.grid;
    const std::size_t last = run.wet.last_on(side);
    const double level = columns.level[last];
    Bank& bank = run.banks[side == Side::left ? 0 : 1];
    double& limit = side == Side::left ? run.drawn.x.min : run.drawn.x.max;

    for (const Brink& brink : columns.brinks) {
        if (brink.column != last || brink.side != side) continue;
        bank.freeboard = 0;
        limit = brink.x;
        (side == Side::left ? run.drawn.brinks.min : run.drawn.brinks.max) = brink.x;
        draw_down(brink, run.wet);
        return;
    }
    const std::size_t inside =
        short_of(last, side, std::min(foot_columns, run.wet.end - run.wet.first - 1));
    bank.steep = depth_at(inside) > static_cast<double>(foot_columns) * grid.spacing;

    const Gap* way = channel.way_out(last, side);
    const std::size_t next = beyond(last, side);
    if (way == nullptr) return;
    if (way->sill < level) {
        // It is on its way across dry ground, or it goes under a roof.
        if (columns.is_wet(next) || !columns.is_open(std::max(last, next))) return;
        run.drawn.extend(side);
        limit = grid.centre(next);
        bank = {.freeboard = 0};
        return;
    }
    bank.beach = !bank.steep;
    bank.freeboard = way->sill - level;
    for (std::size_t away = 1; away < bank_columns; ++away) {
        const std::size_t column = beyond(last, side, away);
        if (column >= grid.count || !channel.has_room(column) || columns.is_wet(column)) break;
        way = channel.way_out(column, side);
        if (way != nullptr && way->sill < level + bank.freeboard) break;
        bank.freeboard = way == nullptr ? sky : way->sill - level;
    }
}

/// Liquid speeds up toward a brink, and its surface bends down to the top of the stream.
void Shore::draw_down(const Brink& brink, const WetRun& run) {
    const double head = line_.level[brink.column] - brink.sill;
    if (brink.thickness <= 0 || head <= brink.thickness) return;
    for (std::size_t away = 0; away < run.end - run.first; ++away) {
        const double left = 1 - line_.grid.face(away) / (2 * head);
        if (left <= 0) break;
        const std::size_t column = short_of(brink.column, brink.side, away);
        line_.level[column] -= std::min(static_cast<float>((head - brink.thickness) * left * left),
                                        depth_at(column) / 2);
    }
}

void Shore::age(std::span<const float> heights, double seconds, double phase) {
    constexpr double seconds_to_dry = 2.5;
    const auto dried = static_cast<float>(seconds / seconds_to_dry);
    int drying = 0;
    for (std::size_t column = 0; column < line_.grid.count; ++column) {
        const bool covered = heights[line_.centre_node(column)] > line_.floor[column] + 0.004F;
        const bool bared = std::exchange(covered_[column], covered) != 0 && !covered;
        line_.damp[column] = bared ? 1 : std::max(line_.damp[column] - dried, 0.0F);
        drying += line_.damp[column] > 0 ? 1 : 0;
    }
    drying_ = drying > 0;

    const double before = std::exchange(line_.carry_phase, phase);
    line_.carry_step = phase - before + (phase < before ? 1 : 0);
    for (const std::size_t set : {0, 1}) {
        std::vector<float>& row = line_.carried[set];
        if (set == 0 ? phase < before : before < 0.5 && phase >= 0.5) {
            std::ranges::fill(row, 0.0F);
            carrying_ = std::max(carrying_ - 1, 0);
        }
        if (!flowing_) continue;
        carrying_ = 2;
        for (std::size_t column = 0; column < row.size(); ++column)
            row[column] += line_.speed[column] * static_cast<float>(seconds);
    }
}

std::optional<WetRun> Shore::surface_near(std::size_t column) const {
    std::optional<WetRun> nearest;
    const auto distance = [&](const WetRun& run) {
        return std::max(run.first, column) - std::min(run.end - 1, column);
    };
    for (const Run& run : runs_) {
        if (!run.wet.roofed && (!nearest || distance(run.wet) < distance(*nearest)))
            nearest = run.wet;
    }
    return nearest;
}

}  // namespace springwater
