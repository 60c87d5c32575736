#include "ui/panel.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "capture/output.h"
#include "core/text.h"
#include "scene/edit.h"
#include "scene/schema.h"
#include "water/feel.h"

namespace springwater::ui {
namespace {

bool fold(std::string_view title, std::string_view help = {}) {
    const bool open = ImGui::CollapsingHeader(std::string(title).c_str());
    if (!help.empty()) tooltip(help);
    return open;
}

void subheading(std::string_view title) {
    ImGui::Dummy({0, em(0.25F)});
    heading(title);
}

/// The section's headings, in the table's order.
std::vector<std::string_view> groups_of(const Section& section) {
    std::vector<std::string_view> groups;
    for (const Parameter& parameter : section.parameters) {
        if (groups.empty() || groups.back() != parameter.group) groups.push_back(parameter.group);
    }
    return groups;
}

double four_digits(double number) {
    return *parse_number(fmt::format("{:.4g}", number));
}

}  // namespace

void Panel::draw(Area area) {
    begin_area("panel", area, palette::panel, {em(0.9F), em(0.6F)},
               ImGuiWindowFlags_AlwaysVerticalScrollbar);
    const Section& pools = section("pool");
    if (const std::optional<Item> pool = pick(pools)) draw_pool(*pool);

    subheading("Things");
    for (const Section& other : sections()) {
        if (other.list && &other != &pools) draw_section(other);
    }
    subheading("Scene");
    for (const Section& other : sections()) {
        if (!other.list) draw_section(other);
    }
    if (fold("Capture")) draw_capture_settings();
    ImGui::End();
}

std::optional<Item> Panel::pick(const Section& list) {
    const Scene& scene = workspace_.scene();
    const std::optional<Item> item = workspace_.selected(list);
    ImGui::PushID(&list);
    ImGui::SetNextItemWidth(Form::control_width() - ImGui::GetFrameHeight());
    if (ImGui::BeginCombo("##item", item ? item->label(scene).c_str() : "none")) {
        ImGuiListClipper visible;
        visible.Begin(static_cast<int>(list.size(scene)));
        while (visible.Step()) {
            for (int row = visible.DisplayStart; row < visible.DisplayEnd; ++row) {
                const Item other{&list, static_cast<std::size_t>(row)};
                if (list_entry(other.label(scene), other == item)) workspace_.select(other);
            }
        }
        ImGui::EndCombo();
    }
    ImGui::SameLine(0, em(0.125F));
    if (icon_button(icon::add, "Add one")) {
        workspace_.add(list);
    }
    ImGui::SameLine(0, 0);
    if (icon_button(icon::remove, "Delete this one") && item) {
        ImGui::OpenPopup("delete");
    }
    if (ImGui::BeginPopup("delete")) {
        if (item && list_entry("Delete " + item->label(scene), false)) {
            workspace_.edit([&](const Scene& before) { return without_item(before, *item); });
        }
        ImGui::EndPopup();
    }
    ImGui::PopID();
    return workspace_.selected(list);
}

void Panel::draw_pool(Item pool) {
    constexpr std::string_view main_group = "Water";
    ImGui::Spacing();
    rows_.draw_group(pool, main_group, true);
    subheading("Feel");
    draw_feel(pool);
    draw_guard(pool);
    ImGui::Spacing();
    for (const std::string_view group : groups_of(*pool.section)) {
        if (group != main_group && fold(group)) rows_.draw_group(pool, group);
    }
}

void Panel::draw_guard(Item pool) {
    const SpringSettings& springs = workspace_.scene().pools[pool.index].springs;
    const std::optional<std::string> warning = guard_warning(springs);
    if (!warning) return;
    wrapped_text("Stability guard: " + *warning + ".", palette::warning);
    if (springs.integrator == Integrator::euler && ImGui::Button("Use verlet")) {
        workspace_.set_text(pool, pool.section->at("integrator"), "verlet");
    }
}

void Panel::draw_feel(Item pool) {
    const SpringSettings springs = workspace_.scene().pools[pool.index].springs;
    const double tick_rate = workspace_.scene().tick_rate;
    const auto row = [&](const Label& label, std::optional<double> value, Range range) {
        return form_.setting(
            label, {.value = value, .unset = "none", .slider = range, .scale = Scale::logarithmic});
    };
    Feel feel = feel_of(springs, tick_rate);
    const auto speed = row(
        {"wave speed", "How fast the fastest waves travel. It sets spread.", "units per second"},
        feel.wave_speed, {0.1, 100});
    const auto period = row({"bob period",
                             "How long the surface takes to dip and come back. It "
                             "sets springconstant and damping.",
                             "seconds"},
                            feel.bob_period, {0.12, 4});
    const auto life = row({"half-life",
                           "How long a swell takes to lose half its height. It sets "
                           "springconstant and damping.",
                           "seconds"},
                          feel.half_life, {0.03, 30});
    if (!speed && !period && !life) return;

    if (speed) feel.wave_speed = *speed;
    if (period) feel.bob_period = period;
    if (life) feel.half_life = life;
    const SpringSettings solved = with_feel(springs, feel, tick_rate);
    workspace_.edit([&](Scene scene) {
        SpringSettings& own = scene.pools[pool.index].springs;
        if (speed) {
            own.spread = four_digits(solved.spread);
        } else {
            own.springconstant = four_digits(solved.springconstant);
            own.damping = four_digits(solved.damping);
        }
        return scene;
    });
}

void Panel::draw_section(const Section& section) {
    std::vector<std::string_view> groups = groups_of(section);
    std::erase(groups, "File");
    // What follows ### is the header's ID, so it stays open as its count changes.
    const std::size_t count = section.list ? section.size(workspace_.scene()) : 0;
    const std::string title = fmt::format(
        "{}{}###{}", groups.front(), count > 0 ? fmt::format(" ({})", count) : "", groups.front());
    if (!fold(title, section.list ? section.help : "")) return;
    const std::optional<Item> item = section.list ? pick(section) : Item{&section};
    if (!item) return;
    ImGui::PushID(&section);
    for (const std::string_view group : groups) {
        if (group != groups.front()) text(group, palette::muted);
        rows_.draw_group(*item, group);
    }
    ImGui::PopID();
    if (section.key == "camera") draw_camera_button();
}

void Panel::draw_camera_button() {
    if (!workspace_.view || !ImGui::Button("Use the view as the camera")) return;
    const Camera view = *std::exchange(workspace_.view, std::nullopt);
    workspace_.edit([&](Scene scene) {
        scene.camera = {view.center, view.width};
        return scene;
    });
}

void Panel::draw_capture_settings() {
    CaptureSettings& settings = captures_.settings;
    const auto text_row = [&](const Label& label, std::string shown) {
        Form::begin_row(label);
        std::optional<std::string> typed =
            form_.text_box("##text", std::move(shown), Form::control_width());
        Form::end_row();
        return typed;
    };
    if (const auto size =
            text_row({"size", "The size of screenshots and clips, whatever the window's.",
                      "such as 1920x1080 or 720p"},
                     fmt::format("{}x{}", settings.size.width, settings.size.height))) {
        workspace_.notices.attempt([&] { settings.size = parse_size(*size, "The size"); });
    }
    settings.fps = form_
                       .setting({"frame rate", "Frames in each second of a clip."},
                                {.value = settings.fps, .slider = {1, 120}}, CaptureSettings().fps)
                       .value_or(settings.fps);
    if (const auto folder = text_row({"folder", "Where screenshots and clips are saved."},
                                     to_utf8(settings.folder))) {
        settings.folder = full_path(path_from_utf8(*folder));
    }
}

}  // namespace springwater::ui
