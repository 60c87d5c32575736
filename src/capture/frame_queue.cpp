#include "capture/frame_queue.h"

#include <utility>

namespace springwater {
namespace {

/// Gives each clear pixel the colour of the nearest one that is not, so that filtering and video
/// compression have no black to drag in. If all are clear they take `otherwise`'s.
void bleed_colors(Image& image, Color otherwise) {
    constexpr std::uint16_t unreached = 60'000;
    std::vector<std::uint16_t> away(image.pixels.size());
    for (std::size_t i = 0; i < away.size(); ++i) {
        if (image.pixels[i].a != 0) continue;
        away[i] = unreached;
        image.pixels[i] = {otherwise.r, otherwise.g, otherwise.b, 0};
    }
    const auto take = [&](std::size_t own, std::size_t other) {
        if (away[other] + 1 >= away[own]) return;
        away[own] = static_cast<std::uint16_t>(away[other] + 1);
        image.pixels[own] = image.pixels[other];
        image.pixels[own].a = 0;
    };
    // Down and to the right, and then back, finds the nearest by rows and columns.
    const auto row = static_cast<std::size_t>(image.size.width);
    for (std::size_t i = 0; i < away.size(); ++i) {
        if (away[i] == 0) continue;
        if (i % row > 0) take(i, i - 1);
        if (i >= row) take(i, i - row);
    }
    for (std::size_t i = away.size(); i-- > 0;) {
        if (away[i] == 0) continue;
        if (i % row + 1 < row) take(i, i + 1);
        if (i + row < away.size()) take(i, i + row);
    }
}

}  // namespace

FrameQueue::~FrameQueue() {
    cancelled_ = true;
    writer_->abort();
}

void FrameQueue::enqueue(auto work) {
    auto before = tasks_.empty() ? std::shared_future<void>() : tasks_.back();
    tasks_.push_back(
        std::async(std::launch::async, [this, before, work = std::move(work)]() mutable {
            // It lets go, or the chain would keep every task that has ever run.
            if (before.valid()) std::exchange(before, {}).get();
            if (!cancelled_) work();
        }));
}

void FrameQueue::push(Image frame) {
    enqueue([this, number = next_++, image = std::move(frame)]() mutable {
        if (clear_color_) bleed_colors(image, *clear_color_);
        writer_->write(number, std::move(image));
    });
}

void FrameQueue::push(const gl::Texture& frame) {
    readbacks_.start(frame);
    if (std::exchange(reading_back_, true)) push(readbacks_.finish_oldest());
}

bool FrameQueue::finish(std::chrono::milliseconds timeout) {
    if (std::exchange(reading_back_, false)) push(readbacks_.finish_oldest());
    if (!std::exchange(closed_, true)) enqueue([this] { writer_->finish(); });
    return drain_to(0, timeout);
}

bool FrameQueue::drain_to(std::size_t unfinished, std::chrono::milliseconds timeout) {
    if (tasks_.size() > unfinished) tasks_[tasks_.size() - unfinished - 1].wait_for(timeout);
    while (!tasks_.empty() &&
           tasks_.front().wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        tasks_.front().get();
        tasks_.pop_front();
    }
    return tasks_.size() <= unfinished;
}

}  // namespace springwater
