#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace springwater::cli {

/// A line on standard error that shows how far a long job is, and the time left. It appears only
/// on a terminal, and is wiped when the job ends.
class Progress {
public:
    explicit Progress(std::int64_t frames);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    Progress(Progress&&) = delete;
    Progress& operator=(Progress&&) = delete;

    void show(std::int64_t done);

private:
    using Clock = std::chrono::steady_clock;

    std::int64_t frames_;
    bool on_terminal_;
    bool shown_ = false;
    Clock::time_point last_shown_ = Clock::now();
    /// The first frame also pays for starting and seeking, so the estimate begins after it.
    std::optional<Clock::time_point> first_done_;
};

}  // namespace springwater::cli
