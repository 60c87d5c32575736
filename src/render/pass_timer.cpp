#include "render/pass_timer.h"

#include <algorithm>

namespace springwater {

void PassTimer::use(Method method) {
    if (method == method_) return;
    *this = PassTimer();
    method_ = method;
}

void PassTimer::enter(std::optional<Pass> pass) {
    Timeline& frame = frames_.back();
    if (method_ == Method::off || (!frame.empty() && frame.back().pass == pass)) return;
    // Ticks may go on for long with no frame, and then the earliest are forgotten.
    constexpr std::size_t most_marks = 16'384;
    if (frame.size() == most_marks) frame.clear();
    frame.push_back({pass, gl::Object<GL_QUERY>("pass time")});
    if (method_ == Method::queries) {
        glQueryCounter(frame.back().query.name(), GL_TIMESTAMP);
    } else {
        glFinish();
        frame.back().time = std::chrono::steady_clock::now().time_since_epoch();
    }
}

void PassTimer::end_frame() {
    if (method_ == Method::off) return;
    enter(std::nullopt);
    for (; !frames_.empty() && fetch(frames_.front()); frames_.pop_front()) {
        const Timeline& frame = frames_.front();
        for (PassTime& time : times_) time.seconds = 0;
        for (std::size_t index = 0; index + 1 < frame.size(); ++index) {
            const std::chrono::duration<double> took = frame[index + 1].time - frame[index].time;
            if (const std::optional<Pass> pass = frame[index].pass)
                times_[static_cast<std::size_t>(*pass)].seconds += std::max(took.count(), 0.0);
        }
    }
    constexpr std::size_t most_waiting = 4;  // Then the oldest is given up.
    if (frames_.size() == most_waiting) frames_.pop_front();
    frames_.emplace_back();
}

bool PassTimer::fetch(Timeline& frame) const {
    if (method_ == Method::waiting) return true;
    GLint ready = GL_FALSE;
    glGetQueryObjectiv(frame.back().query.name(), GL_QUERY_RESULT_AVAILABLE, &ready);
    if (ready == GL_FALSE) return false;
    for (Mark& mark : frame) {
        GLint64 time = 0;
        glGetQueryObjecti64v(mark.query.name(), GL_QUERY_RESULT, &time);
        mark.time = std::chrono::nanoseconds(time);
    }
    return true;
}

}  // namespace springwater
