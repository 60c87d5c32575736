#pragma once

#include <functional>
#include <memory>
#include <utility>

namespace springwater {

/// Takes over what a C library has made, given the function that frees it.
template <typename T, typename Free>
std::unique_ptr<T, Free> owned(T* pointer, Free release) {
    return {pointer, release};
}

/// Does something when it is destroyed. A class that holds one can be neither copied nor moved.
class OnExit {
public:
    explicit OnExit(std::function<void()> action) : action_(std::move(action)) {}
    ~OnExit() { action_(); }
    OnExit(const OnExit&) = delete;
    OnExit& operator=(const OnExit&) = delete;
    OnExit(OnExit&&) = delete;
    OnExit& operator=(OnExit&&) = delete;

private:
    std::function<void()> action_;
};

}  // namespace springwater
