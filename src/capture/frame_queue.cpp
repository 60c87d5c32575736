#include "capture/frame_queue.h"

#include <utility>

namespace springwater {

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
        touch_up_.apply(image);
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
