#include "sim/water/feel.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "sim/water/resample.h"
#include "sim/water/springs.h"

namespace springwater {
namespace {

using std::numbers::ln2, std::numbers::pi;

/// One tick of a level surface, as the matrix that maps (height, velocity) to the next.
struct TickMatrix {
    double trace = 0;
    double determinant = 0;
};

TickMatrix matrix_of(const SpringSettings& settings) {
    const auto [k, d] = stabilised(settings);
    if (settings.integrator == Integrator::euler) return {2 - d, 1 + k - d};
    return {2 - k - d, 1 - d};
}

StableConstants constants_of(TickMatrix matrix, Integrator integrator) {
    return {.springconstant = 1 - matrix.trace + matrix.determinant,
            .damping = integrator == Integrator::euler ? 2 - matrix.trace : 1 - matrix.determinant};
}

}  // namespace

Feel feel_of(const SpringSettings& settings, double tick_rate) {
    Feel feel{.wave_speed = settings.reference_spacing() * tick_rate *
                            std::sqrt(settings.passes * settings.spread)};
    const auto [trace, determinant] = matrix_of(settings);
    const double discriminant = trace * trace - 4 * determinant;
    const bool bobs = discriminant < 0;
    const double decay = bobs ? std::sqrt(determinant) : (trace + std::sqrt(discriminant)) / 2;
    if (bobs) feel.bob_period = 2 * pi / std::acos(std::min(1.0, trace / (2 * decay))) / tick_rate;
    if (decay < 1) feel.half_life = -ln2 / std::log(decay) / tick_rate;
    return feel;
}

SpringSettings with_feel(SpringSettings settings, const Feel& feel, double tick_rate) {
    const double nodes_per_tick = feel.wave_speed / (settings.reference_spacing() * tick_rate);
    settings.spread = std::min(1.0, nodes_per_tick * nodes_per_tick / settings.passes);

    const double decay = feel.half_life ? std::exp(-ln2 / (*feel.half_life * tick_rate)) : 1;
    TickMatrix matrix;
    if (feel.bob_period) {
        const double turn = std::min(pi, 2 * pi / (*feel.bob_period * tick_rate));
        matrix = {2 * decay * std::cos(turn), decay * decay};
    } else {
        // Without a bob there are two decays. Keep the spring, which fixes the faster one.
        const double k = stabilised(settings).springconstant;
        const double faster = std::clamp(1 - k / std::max(1 - decay, 1e-12), 0.0, decay);
        matrix = {decay + faster, decay * faster};
    }
    const StableConstants constants = constants_of(matrix, settings.integrator);
    settings.springconstant = stable_springs.clamp(constants.springconstant);
    settings.damping = std::clamp(constants.damping, 0.0, 1.0);
    return settings;
}

Response response_of(SpringSettings settings, std::size_t ticks, double distance) {
    settings.node_density = std::clamp(settings.reference_density, 5.0, 20.0);
    settings.ends = Ends::absorbing;
    const double middle = distance + 1;
    Springs springs(settings, {2 * middle, 100});
    springs.splash({.x = middle, .width = 0.6});
    Response response;
    for (std::size_t tick = 0; tick <= ticks; ++tick) {
        response.at_splash.push_back(sample_linear(springs.heights(), middle / springs.spacing()));
        response.further_off.push_back(
            sample_linear(springs.heights(), (middle + distance) / springs.spacing()));
        springs.step();
    }
    return response;
}

}  // namespace springwater
