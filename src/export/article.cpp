#include <fmt/format.h>

#include <cmath>

#include "export/export.h"

namespace springwater {
namespace {

/// Whether any wave grows from tick to tick.
bool diverges(double springconstant, double damping, Passes passes) {
    const auto grows = [&](double gain) {
        constexpr double rounding = 1e-9;
        const double trace = 2 * gain - damping;
        const double determinant = gain * (1 + springconstant - damping);
        return determinant > 1 + rounding || std::abs(trace) > 1 + determinant + rounding;
    };
    // Both tests are linear in the blur's gain, so the longest and the shortest wave decide.
    return grows(1) || grows(std::pow(1 - 4 * passes.spread, static_cast<double>(passes.count)));
}

}  // namespace

ArticleLines article_lines(const PoolDef& pool, double tick_rate) {
    const SpringSettings& settings = pool.springs;
    const auto [k, d] = stabilised(settings);
    // Euler's spring undoes `k` of its damping. With that added, it bobs and settles as Verlet.
    const double damping = settings.integrator == Integrator::verlet ? d + k : d;
    const Passes passes = passes_for(settings, settings.reference_spacing());
    std::string_view damping_note;
    if (settings.integrator == Integrator::verlet) {
        damping_note = " // Plus springconstant, as this loop is Euler's and the pool is Verlet's.";
    } else if (std::abs(damping - settings.damping) > 1e-9) {
        damping_note = " // Changed from the pool's, to keep this loop stable.";
    }
    ArticleLines lines{k, damping, passes};
    lines.csharp = fmt::format(
        "// For {:.7g} nodes per unit, and a fixed timestep of {:.7g} s.\n"
        "const float springconstant = {:.7g}f;\n"
        "const float damping = {:.7g}f;{}\n"
        "const float spread = {:.7g}f;\n"
        "const int passes = {}; // How many times the neighbour loop runs in each step.\n",
        settings.reference_density, 1 / tick_rate, k, damping, damping_note, passes.spread,
        passes.count);
    if (diverges(k, damping, passes)) {
        lines.warning =
            "the article's loop would diverge with these values; keep springconstant plus damping "
            "under 1, or use an exported solver";
    }
    return lines;
}

}  // namespace springwater
