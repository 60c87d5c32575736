#include "ui/panels/notice_list.h"

#include <algorithm>

namespace springwater::ui {

void draw_notices(Notices& notices, Area over) {
    const Notices::Clock::time_point now = Notices::Clock::now();
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    const float pad = em(0.6F);
    const float wrap = std::max(over.size.x - em(4), em(8));
    float bottom = over.far_corner().y - em(1);
    for (const Notices::Notice& notice : notices.show()) {
        const float opacity =
            std::min(1.0F, 2 * std::chrono::duration<float>(notice.ends - now).count());
        want_letters(notice.message);
        const ImVec2 size = ImGui::CalcTextSize(notice.message.c_str(), nullptr, false, wrap);
        const ImVec2 corner(over.corner.x + em(1), bottom - size.y - 2 * pad);
        list.AddRectFilled(corner, {corner.x + size.x + 3 * pad, bottom},
                           packed(palette::bar, 0.94F * opacity), em(0.25F));
        list.AddRectFilled(corner, {corner.x + em(0.2F), bottom},
                           packed(notice.complaint ? palette::danger : palette::accent, opacity));
        list.AddText(nullptr, 0, {corner.x + 1.7F * pad, corner.y + pad},
                     packed(palette::text, opacity), notice.message.c_str(), nullptr, wrap);
        bottom = corner.y - pad;
    }
}

}  // namespace springwater::ui
