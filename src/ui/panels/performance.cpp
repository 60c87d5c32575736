#include "ui/panels/performance.h"

#include <fmt/format.h>

#include "gl/driver.h"
#include "ui/toolkit/widgets.h"

namespace springwater::ui {

void PerformanceView::draw(std::span<const PassTime> passes, double frame_seconds) {
    const auto row = [&](std::string_view name, double seconds, Color color) {
        push_id(name);
        text(name);
        ImGui::SameLine(em(7.5F));
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float room = ImGui::GetContentRegionAvail().x - em(5);
        const auto share = static_cast<float>(std::min(1.0, seconds / frame_seconds));
        fill({corner.x, corner.y + em(0.25F)}, {corner.x + 1 + room * share, corner.y + em(0.8F)},
             packed(color));
        const std::string figure = fmt::format("{:.2f} ms", 1000 * seconds);
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + room + em(4.6F) -
                             ImGui::CalcTextSize(figure.c_str()).x);
        text(figure, palette::muted);
        ImGui::PopID();
    };
    row("whole frame", frame_seconds, palette::muted);
    ImGui::Separator();
    for (const PassTime& pass : passes) {
        double& seconds = smoothed_.try_emplace(std::string(pass.name), pass.seconds).first->second;
        seconds += 0.15 * (pass.seconds - seconds);
        row(pass.name, seconds, palette::accent);
    }
    ImGui::Separator();
    wrapped_text(fmt::format("Drawn by {}. Measuring slows a frame a little, so it runs only while "
                             "this page is open.",
                             gl::renderer_name()),
                 palette::muted);
}

}  // namespace springwater::ui
