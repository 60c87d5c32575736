#include <fmt/format.h>

#include "io/text.h"
#include "scene/table/schema.h"
#include "ui/panels/panels.h"

namespace springwater::ui {
namespace {

constexpr double plotted_seconds = 3;
constexpr double plotted_distance = 2;

/// Sets one constant to what it is in `springs`, to four digits.
template <auto Constant>
Change change_to(const SpringSettings& springs) {
    return {&parameter_of<Constant>(), *parse_number(fmt::format("{:.4g}", springs.*Constant))};
}

void draw_guard(AppState& app, Item pool, const SpringSettings& springs) {
    const std::optional<std::string> warning = guard_warning(springs);
    if (!warning) return;
    const bool under_damped = stabilised(springs).damping > springs.damping + 1e-9;
    if (under_damped) {
        wrapped_text(fmt::format("The spring is too strong for this little damping: with euler, "
                                 "each bounce would be higher than the last. So damping runs as "
                                 "{:.4g}. Verlet is stable at any damping.",
                                 stabilised(springs).damping),
                     palette::warning);
    } else {
        wrapped_text("To keep the water stable, " + *warning + ".", palette::warning);
    }
    if (springs.integrator == Integrator::euler && button("Use verlet"))
        app.workspace.set_text(pool, parameter_of<&SpringSettings::integrator>(), "verlet");
}

void draw_figures(AppState& app, Item pool, const SpringSettings& springs) {
    const double tick_rate = app.workspace.scene().tick_rate;
    const auto row = [&](const Label& label, std::optional<double> value, Range range) {
        return app.form.setting(
            label, {.value = value, .unset = "none", .slider = range, .scale = Scale::logarithmic});
    };
    Feel feel = feel_of(springs, tick_rate);
    const auto speed = row(
        {"wave speed", "How fast the fastest waves travel. It sets spread.", "units per second"},
        feel.wave_speed, {0.1, 100});
    const auto period =
        row({"bob period",
             "How long the surface takes to dip and come back. It sets springconstant and damping.",
             "seconds"},
            feel.bob_period, {0.12, 4});
    const auto life =
        row({"half-life",
             "How long a swell takes to lose half its height. It sets springconstant and damping.",
             "seconds"},
            feel.half_life, {0.03, 30});
    if (!speed && !period && !life) return;
    if (speed) feel.wave_speed = *speed;
    if (period) feel.bob_period = period;
    if (life) feel.half_life = life;
    const SpringSettings solved = with_feel(springs, feel, tick_rate);
    if (speed) {
        app.workspace.set(pool, std::array{change_to<&SpringSettings::spread>(solved)});
    } else {
        app.workspace.set(pool, std::array{change_to<&SpringSettings::springconstant>(solved),
                                           change_to<&SpringSettings::damping>(solved)});
    }
}

void draw_plot(FeelPlot& plot, const SpringSettings& springs, double tick_rate) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size(ImGui::GetContentRegionAvail().x, em(4.4F));
    ImGui::Dummy(size);
    if (!ImGui::IsItemVisible()) return;
    tooltip("The height of the surface for three seconds after one splash.");
    if (plot.of != std::pair(springs, tick_rate)) {
        plot.of = {springs, tick_rate};
        plot.response = response_of(springs, static_cast<std::size_t>(plotted_seconds * tick_rate),
                                    plotted_distance);
    }
    const float level = corner.y + 0.44F * size.y;
    fill(corner, corner + size, packed(palette::bar), em(0.25F));
    draw_list().AddLine({corner.x, level}, {corner.x + size.x, level}, packed(palette::hover));
    for (int second = 1; second < plotted_seconds; ++second) {
        const float x = corner.x + size.x * static_cast<float>(second / plotted_seconds);
        draw_list().AddLine({x, corner.y}, {x, corner.y + size.y}, packed(palette::field));
        draw_text({x + em(0.2F), corner.y}, packed(palette::muted, 0.7F),
                  fmt::format("{} s", second));
    }
    const auto [lowest, highest] = std::ranges::minmax(plot.response.at_splash);
    const float scale = size.y / std::max({-lowest / 0.5F, highest / 0.4F, 1e-6F});
    float legend = corner.x + size.x - em(0.5F);
    const auto curve = [&](std::span<const float> heights, Color color, const char* name) {
        for (std::size_t tick = 0; tick < heights.size(); ++tick) {
            draw_list().PathLineTo({corner.x + size.x * static_cast<float>(tick) /
                                                   static_cast<float>(heights.size() - 1),
                                    level - scale * heights[tick]});
        }
        draw_list().PathStroke(packed(color), 0, em(0.09F));
        legend -= ImGui::CalcTextSize(name).x;
        draw_text({legend, corner.y + size.y - em(1.2F)}, packed(color), name);
        legend -= em(0.8F);
    };
    curve(plot.response.further_off, palette::muted, "2 units off");
    curve(plot.response.at_splash, palette::text, "at the splash");
}

}  // namespace

void draw_feel(AppState& app, Item pool, FeelPlot& plot) {
    const SpringSettings springs = app.workspace.shown().pools[pool.index].springs;
    draw_guard(app, pool, springs);
    if (!fold("Feel", true)) return;
    draw_figures(app, pool, springs);
    draw_plot(plot, springs, app.workspace.scene().tick_rate);
}

}  // namespace springwater::ui
