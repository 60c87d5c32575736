#include "sim/water/springs.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <ranges>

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

    const double strength =
        settings_.impact == Impact::momentum ? splash.mass / (splash.mass + width) : 1;
    for_cells({from, from + covered}, [&](std::size_t node, double share) {
        const double replaced = settings_.impact == Impact::add ? 0 : velocities_[node];
        velocities_[node] += static_cast<float>(share * strength * (splash.velocity - replaced));
    });
    at_rest_ = false;
}

void Springs::push(Range span, double velocity, Push kind) {
    if (velocity == 0) return;
    for_cells(cells_of(span), [&](std::size_t node, double share) {
        velocities_[node] += static_cast<float>(share * velocity);
        if (kind == Push::steady) steady_total_ += share * velocity;
        at_rest_ = false;
    });
}

double Springs::mean_velocity(Range span) const {
    double sum = 0;
    double cells = 0;
    for_cells(cells_of(span), [&](std::size_t node, double share) {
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
    blur_.apply({lowest(basin_), highest}, {heights_, velocities_});
    absorb();
    tie_ends();
    rest_if_still();
}

void Springs::keep_level() {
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
