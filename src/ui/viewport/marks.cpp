#include "ui/viewport/marks.h"

#include <algorithm>

namespace springwater::ui {

void draw_caption(ImVec2 at, ImVec2 anchor, const char* words, float room) {
    want_letters(words);
    const ImVec2 size = ImGui::CalcTextSize(words, nullptr, false, room);
    const ImVec2 corner = rounded(at - anchor * size);
    const ImVec2 margin = em(0.8F, 0.35F);
    fill(corner - margin, corner + size + margin, packed(palette::bar, 0.75F), em(0.85F));
    draw_list().AddText(nullptr, 0, corner, packed(palette::text), words, nullptr, room);
    name_control(words, corner, corner + size);
}

void draw_cursor_caption(const char* words, Area area) {
    const float room = std::min(em(20), area.size.x - em(2));
    const ImVec2 size = ImGui::CalcTextSize(words, nullptr, false, room);
    const ImVec2 wanted = ImGui::GetMousePos() + ImVec2(em(1.6F), -em(1) - size.y);
    draw_caption(ImMax(ImMin(wanted, area.far_corner() - size - em(1, 1)), area.corner + em(1, 1)),
                 {0, 0}, words, room);
}

void draw_contour(const Contour& contour, Pose pose, const Projection& projection, ImU32 color) {
    for (const Vec2 corner : contour)
        draw_list().PathLineTo(projection.to_screen(pose.to_world(corner)));
    draw_list().PathStroke(color, ImDrawFlags_Closed, em(0.1F));
}

void draw_fill_plan(const FillPlan& plan, const Projection& projection) {
    const double level = plan.liquid.empty() ? 0 : plan.liquid.bounds().y.max;
    for (const Bounds& strip : plan.liquid.strips()) {
        const ImVec2 from = rounded(projection.to_screen({strip.x.min, strip.y.max}));
        const ImVec2 to = rounded(projection.to_screen({strip.x.max, strip.y.min}));
        if (from.x == to.x || !ImGui::IsRectVisible(from, to)) continue;
        fill(from, to, packed(palette::accent, 0.4F));
        if (strip.y.max < level - 1e-6) continue;  // It is under a roof.
        // Light on dark, so that it shows on any picture.
        fill({from.x, from.y - 2}, {to.x, from.y + 2}, packed(palette::bar, 0.6F));
        fill({from.x, from.y - 1}, {to.x, from.y + 1}, packed(palette::text));
    }
    draw_cursor_caption(plan.caption.c_str(), projection.area);
}

void draw_drains(const Scene& scene, const Projection& projection) {
    for (const DrainDef& drain : scene.drains) {
        const ImVec2 middle = rounded(projection.to_screen(drain.position));
        const ImVec2 half(
            std::max(static_cast<float>(drain.width * projection.scale()) / 2, em(0.6F)),
            em(0.25F));
        fill(middle - half, middle + half, packed(palette::bar, 0.85F), em(0.1F));
        draw_list().AddRect(middle - half, middle + half, packed(palette::text, 0.85F), em(0.1F));
        const int slots = static_cast<int>(std::clamp(half.x / em(0.15F), 4.0F, 40.0F));
        for (int bar = 1; bar < slots; ++bar) {
            const float x =
                middle.x + half.x * (2 * static_cast<float>(bar) / static_cast<float>(slots) - 1);
            fill({x - 0.5F, middle.y - half.y}, {x + 0.5F, middle.y + half.y},
                 packed(palette::text, 0.85F));
        }
        name_control("drain", middle - half, middle + half);
    }
}

}  // namespace springwater::ui
