#include "ui/notices.h"

#include <algorithm>
#include <cstdio>

namespace springwater::ui {

void Notices::tell(const std::string& message) {
    add(message, palette::accent, stdout);
}

void Notices::complain(const std::string& message) {
    // A slider held past a limit fails on every frame.
    if (!notices_.empty() && notices_.front().stripe == palette::danger) {
        if (notices_.front().message == message) return;
        notices_.pop_front();
    }
    add(message, palette::danger, stderr);
}

void Notices::withdraw_complaints() {
    std::erase_if(notices_, [](const Notice& notice) { return notice.stripe == palette::danger; });
}

void Notices::add(const std::string& message, Color stripe, std::FILE* stream) {
    std::fprintf(stream, "%s\n", message.c_str());
    std::fflush(stream);
    const auto reading_time = std::chrono::milliseconds(4000 + 40 * message.size());
    notices_.push_front({message, stripe, Clock::now() + reading_time});
    if (notices_.size() > 3) notices_.pop_back();
    unseen_ = true;
}

bool Notices::changing() const {
    const Clock::time_point soon = Clock::now() + std::chrono::milliseconds(600);
    return unseen_ ||
           std::ranges::any_of(notices_, [&](const Notice& notice) { return notice.ends < soon; });
}

void Notices::draw(Area over) {
    unseen_ = false;
    const Clock::time_point now = Clock::now();
    std::erase_if(notices_, [&](const Notice& notice) { return notice.ends < now; });
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    const float pad = em(0.6F);
    const float wrap = std::max(over.size.x - em(4), em(8));
    float bottom = over.far_corner().y - em(1);
    for (const Notice& notice : notices_) {
        const float opacity =
            std::min(1.0F, 2 * std::chrono::duration<float>(notice.ends - now).count());
        want_letters(notice.message);
        const ImVec2 size = ImGui::CalcTextSize(notice.message.c_str(), nullptr, false, wrap);
        const ImVec2 corner(over.corner.x + em(1), bottom - size.y - 2 * pad);
        list.AddRectFilled(corner, {corner.x + size.x + 3 * pad, bottom},
                           packed(palette::bar, 0.94F * opacity), em(0.25F));
        list.AddRectFilled(corner, {corner.x + em(0.2F), bottom}, packed(notice.stripe, opacity));
        list.AddText(nullptr, 0, {corner.x + 1.7F * pad, corner.y + pad},
                     packed(palette::text, opacity), notice.message.c_str(), nullptr, wrap);
        bottom = corner.y - pad;
    }
}

}  // namespace springwater::ui
