#include "sim/water/springs.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <ranges>
#include <utility>

#include "sim/water/resample.h"

namespace springwater {
namespace {

/// A pool with no height or velocity above this is set to rest.
constexpr float stillness = 1e-6F;

/// World units that the fastest wave covers in a tick.
double pace_of(const SpringSettings& settings) {
    return settings.reference_spacing() * std::sqrt(settings.passes * settings.spread);
}

/// An absorbing end needs room: damping that sets in within a wavelength is itself a wall. The
/// zone is as wide as a wave travels in 128 ticks, which is 16 units at the defaults.
std::size_t hidden_nodes(const SpringSettings& settings, double spacing) {
    if (settings.ends != Ends::absorbing) return 0;
    return static_cast<std::size_t>(std::clamp(128 * pace_of(settings) / spacing, 4.0, 20'000.0));
}

/// What each hidden node keeps of its motion in a tick: the left end's, then the right end's.
std::vector<float> fades_over(std::size_t hidden) {
    std::vector<float> fades(2 * hidden);
    for (std::size_t out = 1; out <= hidden; ++out) {
        const float depth = static_cast<float>(out) / static_cast<float>(hidden);
        fades[hidden - out] = fades[hidden - 1 + out] = 1 - 0.08F * depth * depth;
    }
    return fades;
}

/// The row with `after` hidden nodes at each end in place of `before`, and `shown` between them.
std::vector<float> refitted(std::span<const float> row, std::size_t before, std::size_t after,
                            std::size_t shown) {
    const std::span<const float> old_shown = row.subspan(before, row.size() - 2 * before);
    const std::vector<float> middle = resampled(old_shown, shown);
    const double old_per_new =
        static_cast<double>(old_shown.size() - 1) / static_cast<double>(shown - 1);
    std::vector<float> result(shown + 2 * after);
    for (std::size_t node = 0; before > 0 && node < result.size(); ++node) {
        const double from_left = static_cast<double>(node) - static_cast<double>(after);
        result[node] = sample_linear(row, static_cast<double>(before) + from_left * old_per_new);
    }
    std::ranges::copy(middle, std::span(result).subspan(after).begin());
    return result;
}

}  // namespace

Springs::Springs(const SpringSettings& settings, Basin basin) : heights_(2), velocities_(2) {
    retune(settings, basin);
}

void Springs::retune(const SpringSettings& settings, Basin basin) {
    if (settings == settings_ && basin == basin_ && blur_.tap_count() > 0) return;
    if (runs_) keep_level();
    runs_.reset();
    settings_ = settings;
    basin_ = basin;
    const std::size_t edges = edge_count(basin.width, settings.node_density);
    const std::size_t hidden = hidden_nodes(settings, basin.width / static_cast<double>(edges));
    if (edges + 1 != heights().size() || hidden != hidden_) {
        heights_ = refitted(heights_, hidden_, hidden, edges + 1);
        velocities_ = refitted(velocities_, hidden_, hidden, edges + 1);
        hidden_ = hidden;
        fades_ = fades_over(hidden);
        liveliest_ = 0;
    }
    blur_.fit(passes_for(settings, spacing()), heights_.size(), settings.ends);
    tie_ends();
}

std::size_t Springs::nearest_node(double x) const {
    return nearest_index(std::clamp(x, 0.0, basin_.width) / spacing());
}

void Springs::for_cells(Range cells, auto visit) const {
    const auto edges = static_cast<std::ptrdiff_t>(heights().size() - 1);
    const bool wraps = settings_.ends == Ends::wrapping;
    const auto reach = static_cast<double>(wraps ? edges : 0);
    const Range all{-reach, static_cast<double>(edges + 1) + reach};
    const double from = all.clamp(cells.min);
    const double to = all.clamp(cells.max);
    for (auto node = static_cast<std::ptrdiff_t>(std::floor(from)); static_cast<double>(node) < to;
         ++node) {
        const auto cell = static_cast<double>(node);
        visit(hidden_ + (wraps ? (node + edges) % edges : node),
              std::min(to, cell + 1) - std::max(from, cell));
    }
}

Range Springs::cells_of(Range span) const {
    return {span.min / spacing() + 0.5, span.max / spacing() + 0.5};
}

double Springs::cell_count() const {
    return static_cast<double>(heights().size() - (settings_.ends == Ends::wrapping ? 1 : 0));
}

void Springs::splash(const Splash& splash) {
    constexpr double rounding = 1e-9;
    if (splash.x < -rounding || splash.x > basin_.width + rounding) return;
    const double width = splash.width.value_or(settings_.reference_spacing());

    // It slides inward rather than overhang an end.
    const double covered = std::min(width / spacing(), cell_count());
    double from = static_cast<double>(nearest_node(splash.x)) + 0.5 - covered / 2;
    if (settings_.ends != Ends::wrapping) from = std::clamp(from, 0.0, cell_count() - covered);

    if (const Run* const run = run_at(splash.x)) {
        from = std::max(std::min(from, static_cast<double>(run->nodes.end) - covered),
                        static_cast<double>(run->nodes.first));
    }
    const double strength =
        settings_.impact == Impact::momentum ? splash.mass / (splash.mass + width) : 1;
    for_cells(confined({from, from + covered}, splash.x), [&](std::size_t node, double share) {
        const double replaced = settings_.impact == Impact::add ? 0 : velocities_[node];
        velocities_[node] += static_cast<float>(share * strength * (splash.velocity - replaced));
    });
    at_rest_ = false;
}

void Springs::push(Range span, double velocity, Push kind) {
    if (velocity == 0) return;
    const Run* const run = run_at(span.middle());
    double& total = run != nullptr ? (*runs_)[run - runs_->data()].steady_total : steady_total_;
    for_cells(confined(cells_of(span), span.middle()), [&](std::size_t node, double share) {
        velocities_[node] += static_cast<float>(share * velocity);
        if (kind == Push::steady) total += share * velocity;
        at_rest_ = false;
    });
}

double Springs::mean_velocity(Range span) const {
    double sum = 0;
    double cells = 0;
    for_cells(confined(cells_of(span), span.middle()), [&](std::size_t node, double share) {
        sum += share * velocities_[node];
        cells += share;
    });
    return cells > 0 ? sum / cells : 0;
}

void Springs::step() {
    if (at_rest_) return;
    keep_level();
    tie_ends();
    integrate();
    if (runs_) {
        blur_runs();
    } else {
        blur_.apply({lowest(basin_), highest}, {heights_, velocities_});
    }
    absorb();
    tie_ends();
    rest_if_still();
}

void Springs::confine(std::span<const Range> runs) {
    keep_level();
    if (!runs_) runs_.emplace();
    runs_->clear();
    const std::size_t count = heights().size();
    const auto nodes_before = [&](double x) {
        if (x > basin_.width - 1e-9) return count;
        return std::min(static_cast<std::size_t>(std::max(std::ceil(x / spacing() - 1e-9), 0.0)),
                        count);
    };
    std::size_t wet_until = 0;
    const auto still_until = [&](std::size_t node) {
        for (std::vector<float>* const row : {&heights_, &velocities_})
            std::ranges::fill(std::span(*row).first(node).subspan(wet_until), 0.0F);
    };
    for (const Range x : runs) {
        const NodeSpan nodes{nodes_before(x.min), nodes_before(x.max)};
        runs_->push_back({x, nodes});
        still_until(nodes.first == 0 ? 0 : hidden_ + nodes.first);
        wet_until = nodes.end == count ? heights_.size() : hidden_ + nodes.end;
    }
    still_until(heights_.size());
}

const Springs::Run* Springs::run_at(double x) const {
    constexpr double near = 0.1;  // A shore is somewhere between two columns' centres.
    if (!runs_ || runs_->empty()) return nullptr;
    const auto away = [x](const Run& run) { return std::abs(x - run.x.clamp(x)); };
    auto run = std::ranges::lower_bound(*runs_, x, {}, [](const Run& one) { return one.x.max; });
    if (run == runs_->end() || (run != runs_->begin() && away(run[-1]) < away(*run))) --run;
    return away(*run) <= near ? &*run : nullptr;
}

Range Springs::confined(Range cells, double x) const {
    if (!runs_) return cells;
    const Run* const run = run_at(x);
    if (run == nullptr) return {};
    const Range own{static_cast<double>(run->nodes.first), static_cast<double>(run->nodes.end)};
    return {own.clamp(cells.min), own.clamp(cells.max)};
}

void Springs::blur_runs() {
    const std::span<const Run> runs = *runs_;
    const std::size_t count = heights().size();
    const kernels::Bounds bounds{lowest(basin_), highest};
    const bool wet_ends =
        !runs.empty() && runs.front().nodes.first == 0 && runs.back().nodes.end == count;
    if (wet_ends && runs.size() == 1) {
        blur_.apply(bounds, {heights_, velocities_});
        return;
    }
    moved_.assign(blur_.input().begin(), blur_.input().end());
    const auto blur = [&](std::size_t first, std::size_t end) {
        if (first == end) return;
        const auto end_at = [&](bool of_pool) {
            return of_pool && settings_.ends == Ends::fixed && end - first > 1 ? Ends::fixed
                                                                               : Ends::reflecting;
        };
        const auto part = [&](std::vector<float>& row) {
            return std::span(row).first(end).subspan(first);
        };
        blur_.apply_to(part(moved_), end_at(first == 0), end_at(end == count), bounds,
                       {part(heights_), part(velocities_)});
    };

    // In a wrapping pool the last run goes on into the first. The rows are turned to make them one.
    const bool joined = wet_ends && settings_.ends == Ends::wrapping;
    for (const Run& run : joined ? runs.subspan(1, runs.size() - 2) : runs)
        blur(run.nodes.first == 0 ? 0 : hidden_ + run.nodes.first,
             run.nodes.end == count ? heights_.size() : hidden_ + run.nodes.end);
    if (!joined) return;
    const std::size_t tail = count - 1 - std::min(runs.back().nodes.first, count - 1);
    const auto turn_by = [&](std::size_t nodes) {
        for (std::vector<float>* const row : {&moved_, &heights_, &velocities_})
            std::rotate(row->begin(), row->begin() + static_cast<std::ptrdiff_t>(nodes),
                        row->end() - 1);
    };
    turn_by(count - 1 - tail);
    blur(0, std::min(tail + runs.front().nodes.end, count - 1));
    turn_by(tail);
}

void Springs::keep_level() {
    for (Run& run : runs_ ? std::span(*runs_) : std::span<Run>()) {
        if (run.steady_total == 0) continue;
        const std::size_t count = run.nodes.end - run.nodes.first;
        const auto mean =
            static_cast<float>(std::exchange(run.steady_total, 0) / static_cast<double>(count));
        for (float& velocity : std::span(velocities_).subspan(hidden_ + run.nodes.first, count))
            velocity -= mean;
    }
    if (steady_total_ == 0) return;
    const auto mean = static_cast<float>(steady_total_ / cell_count());
    for (float& velocity : std::span(velocities_).subspan(hidden_, heights().size()))
        velocity -= mean;
    steady_total_ = 0;
}

void Springs::tie_ends() {
    for (std::vector<float>* const row : {&heights_, &velocities_}) {
        if (settings_.ends == Ends::fixed) row->front() = row->back() = 0;
        if (settings_.ends == Ends::wrapping) row->back() = row->front();
    }
}

void Springs::integrate() {
    const StableConstants constants = stabilised(settings_);
    kernels::integrate(
        {static_cast<float>(constants.springconstant), static_cast<float>(constants.damping),
         settings_.integrator == Integrator::verlet},
        {heights_, velocities_}, blur_.input());
}

void Springs::absorb() {
    const auto fade = [](std::span<float> zone, std::span<const float> fades) {
        std::ranges::transform(zone, fades, zone.begin(), std::multiplies());
    };
    // Fading height and velocity alike leaves their ratio, the water's impedance, as it was.
    for (const std::span row : {std::span(heights_), std::span(velocities_)}) {
        fade(row.first(hidden_), std::span(fades_).first(hidden_));
        fade(row.last(hidden_), std::span(fades_).last(hidden_));
    }
}

void Springs::rest_if_still() {
    const auto liveliness = [this](std::size_t node) {
        return std::max(std::abs(heights_[node]), std::abs(velocities_[node]));
    };
    if (liveliness(liveliest_) >= stillness) return;
    liveliest_ =
        std::ranges::max(std::views::iota(std::size_t{0}, heights_.size()), {}, liveliness);
    // All at once: a node zeroed alone is pulled back by its neighbours.
    if (liveliness(liveliest_) >= stillness) return;
    std::ranges::fill(heights_, 0.0F);
    std::ranges::fill(velocities_, 0.0F);
    at_rest_ = true;
}

}  // namespace springwater
