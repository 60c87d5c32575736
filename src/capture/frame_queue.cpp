#include "capture/frame_queue.h"

#include "capture/pixels.h"

namespace springwater {

FrameQueue::FrameQueue(std::unique_ptr<FrameWriter> writer, std::optional<Color> clear_color)
    : writer_(std::move(writer)), clear_color_(clear_color), thread_([this] { work(); }) {}

FrameQueue::~FrameQueue() {
    {
        const std::scoped_lock lock(mutex_);
        cancelled_ = true;
    }
    changed_.notify_all();
    writer_->abort();
    thread_.join();
}

bool FrameQueue::wait(std::chrono::milliseconds patience, auto until) {
    std::unique_lock lock(mutex_);
    const bool came = changed_.wait_for(lock, patience, [&] { return failure_ || until(); });
    if (failure_) std::rethrow_exception(failure_);
    return came;
}

bool FrameQueue::has_room(std::chrono::milliseconds patience) {
    constexpr std::size_t most_frames = 3;
    return wait(patience, [this] { return frames_.size() < most_frames; });
}

void FrameQueue::push(FrameNumber number, Image frame) {
    const std::scoped_lock lock(mutex_);
    frames_.emplace_back(number, std::move(frame));
    changed_.notify_all();
}

bool FrameQueue::finish(std::chrono::milliseconds patience) {
    {
        const std::scoped_lock lock(mutex_);
        closed_ = true;
    }
    changed_.notify_all();
    return wait(patience, [this] { return finished_; });
}

void FrameQueue::work() {
    std::unique_lock lock(mutex_);
    try {
        while (true) {
            changed_.wait(lock, [this] { return cancelled_ || closed_ || !frames_.empty(); });
            if (cancelled_) return;
            if (frames_.empty()) break;
            auto [number, frame] = std::move(frames_.front());
            frames_.pop_front();
            changed_.notify_all();
            lock.unlock();
            if (clear_color_) bleed_colors(frame, *clear_color_);
            writer_->write(number, std::move(frame));
            lock.lock();
        }
        lock.unlock();
        writer_->finish();
        lock.lock();
        finished_ = true;
    } catch (...) {
        if (!lock.owns_lock()) lock.lock();
        failure_ = std::current_exception();
    }
    changed_.notify_all();
}

}  // namespace springwater
