#include "cli/progress.h"

#include <fmt/format.h>

#include <cmath>

#include "io/os.h"

namespace springwater::cli {
namespace {

constexpr int line_width = 70;

}  // namespace

Progress::Progress(std::int64_t frames) : frames_(frames), on_terminal_(os::is_terminal(stderr)) {}

Progress::~Progress() {
    if (shown_) std::fprintf(stderr, "\r%*s\r", line_width, "");
}

void Progress::show(std::int64_t done) {
    const Clock::time_point now = Clock::now();
    if (done > 0 && !first_done_) first_done_ = now;
    if (!on_terminal_ || now - last_shown_ < std::chrono::milliseconds(200)) return;
    last_shown_ = now;
    shown_ = true;

    constexpr std::int64_t bar = 24;
    std::string line = fmt::format("[{:<{}}] frame {} of {}",
                                   std::string(bar * done / frames_, '#'), bar, done, frames_);
    if (done > 1) {
        const double each = std::chrono::duration<double>(now - *first_done_).count() /
                            static_cast<double>(done - 1);
        const auto left = std::lround(each * static_cast<double>(frames_ - done));
        line += fmt::format(", {}:{:02} left", left / 60, left % 60);
    }
    fmt::print(stderr, "\r{:<{}}", line, line_width);
}

}  // namespace springwater::cli
