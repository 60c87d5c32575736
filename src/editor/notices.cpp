#include "editor/notices.h"

#include <algorithm>
#include <cstdio>

namespace springwater::ui {

void Notices::complain(const std::string& message) {
    // A slider held past a limit fails on every frame.
    if (!notices_.empty() && notices_.front().complaint) {
        if (notices_.front().message == message) return;
        notices_.pop_front();
    }
    add(message, true);
}

void Notices::add(const std::string& message, bool complaint) {
    std::FILE* const stream = complaint ? stderr : stdout;
    std::fprintf(stream, "%s\n", message.c_str());
    std::fflush(stream);
    const auto reading_time = std::chrono::milliseconds(4000 + 40 * message.size());
    notices_.push_front({message, complaint, Clock::now() + reading_time});
    if (notices_.size() > 3) notices_.pop_back();
    unseen_ = true;
}

bool Notices::changing() const {
    const Clock::time_point soon = Clock::now() + std::chrono::milliseconds(600);
    return unseen_ ||
           std::ranges::any_of(notices_, [&](const Notice& notice) { return notice.ends < soon; });
}

const std::deque<Notices::Notice>& Notices::show() {
    unseen_ = false;
    std::erase_if(notices_,
                  [now = Clock::now()](const Notice& notice) { return notice.ends < now; });
    return notices_;
}

}  // namespace springwater::ui
