// The part of Shore that puts waves on the level, and breaks them.
#include <algorithm>

#include "sim/flow/shore.h"
#include "sim/water/resample.h"

namespace springwater {
namespace {

/// The value itself up to half the limit, and beyond that ever closer to the limit.
float softly_within(float value, float limit) {
    return 2 * value <= limit ? value : limit - limit * limit / (4 * value);
}

}  // namespace

// The swash is a wedge whose tip is `height` up the beach. Where the floor is a share u of that
// height above the level, its surface is height × e^(0.8 (u - 1)), which meets the floor at the
// tip.
void Shore::run_up(const Channel& channel, double height, Side side, WetRun& run) {
    if (height <= 0) return;
    const Columns& columns = channel.columns();
    const std::size_t shore = run.last_on(side);
    const double level = line_.level[shore];
    for (std::size_t last = shore;; last = beyond(last, side)) {
        const std::size_t next = beyond(last, side);
        const Gap* const way = channel.way_out(last, side);
        if (way == nullptr || columns.is_wet(next) ||
            line_.floor[next] < way->sill - columns.film() ||
            line_.floor[next] < line_.floor[last] || line_.floor[last] > level + height)
            break;
        if (way->sill > level + height + columns.grid.spacing) break;
        run.extend(side);
    }
    // It cannot stand higher than the ground that it has to climb.
    height = std::min(
        height, std::max(line_.floor[run.last_on(side)] - level, 0.0) + columns.grid.spacing / 2);
    for (std::size_t away = 0; away < run.end - run.first; ++away) {
        const std::size_t column = short_of(run.last_on(side), side, away);
        const double share = std::min((line_.floor[column] - level) / height, 1.0);
        if (share < -8 || static_cast<double>(away) * columns.grid.spacing > 12) break;
        const double fade = ramp(0, 12, static_cast<double>(run.end - run.first - away));
        if (!columns.is_wet(column)) lifted_[column] = static_cast<float>(level);
        lifted_[column] += static_cast<float>(fade * height * std::exp(0.8 * (share - 1)));
    }
}

void Shore::compose(const Channel& channel, const Riders& riders, std::span<float> heights) {
    const auto swell_at = [&](std::size_t column) {
        return sample_linear(riders.swell, line_.grid.centre(column) / riders.springs.spacing());
    };
    lifted_ = line_.level;
    line_.runs.clear();
    for (const Run& run : runs_) {
        WetRun& drawn = line_.runs.emplace_back(run.drawn);
        // A puddle has no room for a wave.
        const double fetch = ramp(0.5, 3, line_.grid.face(run.wet.end - run.wet.first));
        for (const Side side : {Side::left, Side::right}) {
            if (!run.banks[side == Side::left ? 0 : 1].beach || riders.swell_height == 0) continue;
            const double wave = swell_at(run.wet.last_on(side));
            run_up(channel, fetch * (0.85 * riders.swell_height + 0.75 * wave), side, drawn);
        }
    }

    const std::size_t each = line_.nodes_each;
    for (std::size_t column = 0; column < lifted_.size(); ++column)
        std::fill_n(&heights[column * each], each, lifted_[column]);
    heights.back() = lifted_.back();
    const float step = 1 / static_cast<float>(each);
    for (const WetRun& run : line_.runs) {
        for (std::size_t column = run.first; column + 1 < run.end; ++column) {
            const float slope = (lifted_[column + 1] - lifted_[column]) * step;
            float* const nodes = &heights[line_.centre_node(column)];
            for (std::size_t node = 1; node < each; ++node)
                nodes[node] = lifted_[column] + slope * static_cast<float>(node);
        }
    }

    const bool wavy = !riders.springs.at_rest() || riders.swell_height > 0;
    for (std::size_t index = 0, surface = 0; index < runs_.size() && wavy; ++index) {
        if (!runs_[index].wet.roofed)
            add_waves(runs_[index], riders.springs.nodes_of(surface++), riders, heights);
    }
    for (const WetRun& run : line_.runs) {
        if (run.roofed) bridge(run, heights);
    }
}

void Shore::add_waves(const Run& run, Springs::NodeSpan nodes, const Riders& riders,
                      std::span<float> heights) const {
    constexpr float swell_depth = 0.9F;  // Ambient waves have their full height in this.
    if (nodes.first == nodes.end) return;
    const std::size_t each = line_.nodes_each;
    const double stride = line_.grid.spacing / static_cast<double>(each) / riders.springs.spacing();
    // Its own nodes alone, or a wave would show on the far side of a wall.
    const std::span<const float> springs = riders.springs.heights().first(nodes.end);
    const Range own{static_cast<double>(nodes.first), static_cast<double>(nodes.end - 1)};
    const bool swells = riders.swell_height > 0;

    std::size_t node = run.wet.first * each;
    double position = static_cast<double>(node) * stride;
    for (std::size_t column = run.wet.first; column < run.wet.end; ++column) {
        const Room room = room_[column];
        const float shallow = std::min(room.below * (1 / swell_depth), 1.0F);
        const float unhindered = std::min(room.above, 0.95F * room.below) / 2;
        const std::size_t end = column + 1 == line_.grid.count ? heights.size() : node + each;
        for (; node < end; ++node, position += stride) {
            const double place = std::min(std::max(position, own.min), own.max);
            const auto before = static_cast<int>(place);
            const float next = springs[std::min<std::size_t>(before + 1, nodes.end - 1)];
            float wave =
                springs[before] + (next - springs[before]) * static_cast<float>(place - before);
            if (swells) wave += shallow * (2 - shallow) * sample_linear(riders.swell, position);
            if (std::abs(wave) > unhindered) {
                const float limit = wave > 0 ? room.above : 0.95F * room.below;
                wave = std::copysign(softly_within(std::abs(wave), limit), wave);
            }
            heights[node] += wave;
        }
    }
}

/// Under a roof there is no surface. The heights there run from the waves at one end to those at
/// the other, so that the depth's colour has no step, and they stay over the roof.
void Shore::bridge(const WetRun& run, std::span<float> heights) const {
    const auto wave_at = [&](std::size_t column) {
        return column < lifted_.size() ? heights[line_.centre_node(column)] - lifted_[column] : 0;
    };
    const float left = wave_at(run.first - 1);
    const float right = wave_at(run.end);
    const std::size_t first = run.first * line_.nodes_each;
    const std::size_t end = run.end * line_.nodes_each;
    for (std::size_t node = first; node < end; ++node) {
        const float share = static_cast<float>(node - first) / static_cast<float>(end - first);
        heights[node] =
            std::max(heights[node] + std::lerp(left, right, share),
                     line_.roof[node / line_.nodes_each] + static_cast<float>(line_.grid.spacing));
    }
}

/// Where fast liquid runs into slow, the front of the step breaks.
void Shore::list_bores(const WetRun& run, double seconds, std::vector<Breaker>& breakers) const {
    constexpr std::size_t reach = 8;  // Columns.
    constexpr double least_jump = 1;  // Units per second.
    for (std::size_t column = run.first + reach; column + reach < run.end; column += reach) {
        const double jump = line_.speed[column - reach] - line_.speed[column + reach];
        if (jump < least_jump) continue;
        const Side higher =
            line_.level[column + reach] > line_.level[column - reach] ? Side::right : Side::left;
        breakers.push_back({line_.grid.centre(column), higher, 4 * jump,
                            10 * seconds * ramp(least_jump, 2 * least_jump, jump) *
                                std::min(depth_at(column), 1.0F)});
    }
}

// An ambient wave throws spray as its crest comes up a steep bank, about four times as high as
// itself. So does flow that runs into one.
void Shore::list_breakers(const Channel& channel, const Riders& riders, double seconds,
                          std::vector<Breaker>& breakers) const {
    constexpr double least_crest = 0.06;
    constexpr double least_speed = 1.2;
    constexpr std::size_t run_in = 4;  // Columns.
    for (const Run& run : runs_) {
        if (flowing_ && !run.wet.roofed) list_bores(run.wet, seconds, breakers);
        for (const Side side : {Side::left, Side::right}) {
            const std::size_t column = run.wet.last_on(side);
            if (!run.banks[side == Side::left ? 0 : 1].steep ||
                run.wet.end - run.wet.first <= run_in)
                continue;
            const double x = line_.grid.centre(column);
            const double closing = line_.speed[short_of(column, side, run_in)] * sign_of(side);
            if (closing > least_speed)
                breakers.push_back({x, side, 5 * closing,
                                    8 * seconds * ramp(least_speed, 2 * least_speed, closing)});

            // The pool's own ends are not rocks.
            if (beyond(column, side) >= channel.grid().count) continue;
            const double crest = sample_linear(riders.swell, x / riders.springs.spacing());
            const double rise = sample_linear(riders.swell_rise, x / riders.springs.spacing());
            if (crest > least_crest && rise > 0)
                breakers.push_back({x, side, 70 * crest, 3 * rise / crest});
        }
    }
}

}  // namespace springwater
