#include "render/pass_timer.h"

#include <algorithm>

namespace springwater {

void PassTimer::use(Method method) {
    if (method == method_) return;
    *this = PassTimer();
    method_ = method;
}

void PassTimer::mark(std::optional<Pass> pass) {
    // Ticks may go on for long with no frame, and then the earliest are forgotten.
    constexpr std::size_t most_marks = 16'384;
    Timeline& frame = frames_.back();
    if (frame.count == most_marks) frame.count = 0;
    if (frame.count == frame.marks.size())
        frame.marks.push_back({.query = gl::Object<GL_QUERY>("pass time")});
    Mark& next = frame.marks[frame.count++];
    next.pass = current_ = pass;
    if (method_ == Method::queries) {
        glQueryCounter(next.query.name(), GL_TIMESTAMP);
    } else {
        glFinish();
        next.time = std::chrono::steady_clock::now().time_since_epoch();
    }
}

void PassTimer::end_frame() {
    if (method_ == Method::off) return;
    enter(std::nullopt);
    for (Timeline& frame : frames_) {
        if (frame.count == 0) continue;
        if (!fetch(frame)) break;
        total(frame);
    }
    // If even the oldest is not ready, it is given up.
    std::ranges::rotate(frames_, frames_.begin() + 1);
    frames_.back().count = 0;
}

bool PassTimer::fetch(Timeline& frame) const {
    if (method_ == Method::waiting) return true;
    GLint ready = GL_FALSE;
    glGetQueryObjectiv(frame.marks[frame.count - 1].query.name(), GL_QUERY_RESULT_AVAILABLE,
                       &ready);
    if (ready == GL_FALSE) return false;
    for (Mark& mark : std::span(frame.marks).first(frame.count)) {
        GLint64 time = 0;
        glGetQueryObjecti64v(mark.query.name(), GL_QUERY_RESULT, &time);
        mark.time = std::chrono::nanoseconds(time);
    }
    return true;
}

void PassTimer::total(Timeline& frame) {
    for (PassTime& time : times_) time.seconds = 0;
    for (std::size_t index = 0; index + 1 < frame.count; ++index) {
        const Mark& mark = frame.marks[index];
        if (!mark.pass) continue;
        const std::chrono::duration<double> took = frame.marks[index + 1].time - mark.time;
        times_[static_cast<std::size_t>(*mark.pass)].seconds += std::max(took.count(), 0.0);
    }
    frame.count = 0;
}

}  // namespace springwater
