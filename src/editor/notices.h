#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <string>

#include "core/error.h"

namespace springwater::ui {

/// Short messages over the picture that fade by themselves. They also go to the terminal.
class Notices {
public:
    using Clock = std::chrono::steady_clock;
    struct Notice {
        std::string message;
        bool complaint = false;
        Clock::time_point ends;
    };

    void tell(const std::string& message) { add(message, false); }
    void complain(const std::string& message);
    /// For when what was complained of has been put right.
    void withdraw_complaints() { std::erase_if(notices_, std::mem_fn(&Notice::complaint)); }

    /// Runs `action`. If it fails, says why and returns false.
    bool attempt(auto action) {
        try {
            action();
            return true;
        } catch (const Error& error) {
            complain(error.what());
            return false;
        }
    }

    /// Those to show now, newest first.
    const std::deque<Notice>& show();
    bool any() const { return !notices_.empty(); }
    /// Whether one is new or fading, so that the window must be drawn.
    bool changing() const;

private:
    void add(const std::string& message, bool complaint);

    std::deque<Notice> notices_;
    bool unseen_ = false;
};

}  // namespace springwater::ui
