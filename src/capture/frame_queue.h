#pragma once

#include <atomic>
#include <chrono>
#include <deque>
#include <future>
#include <memory>
#include <optional>

#include "capture/touch_up.h"
#include "capture/writers.h"
#include "gl/readback.h"

namespace springwater {

/// Feeds a writer from other threads, so that drawing and encoding overlap. It holds only a
/// few frames, so memory does not grow with a video's length. A failure of the writer is thrown by
/// the next call. Destroying it unfinished abandons the file.
class FrameQueue {
public:
    /// Frames are numbered from `first`.
    FrameQueue(std::unique_ptr<FrameWriter> writer, Size size, FrameNumber first = 0,
               TouchUp touch_up = {})
        : writer_(std::move(writer)), readbacks_(size), next_(first), touch_up_(touch_up) {}
    ~FrameQueue();
    FrameQueue(const FrameQueue&) = delete;
    FrameQueue& operator=(const FrameQueue&) = delete;

    /// Waits at most `timeout` for there to be room.
    bool has_room(std::chrono::milliseconds timeout) { return drain_to(3, timeout); }
    /// Never waits. Ask has_room() first.
    void push(Image frame);
    /// The same for a texture of `size`, which is read back while the next frame is drawn.
    void push(const gl::Texture& frame);
    /// Says that no more frames will come, and waits at most `timeout` for the files to be whole.
    bool finish(std::chrono::milliseconds timeout);
    /// The writer's. Ask only once finish() has said yes.
    std::optional<std::string> note() const { return writer_->note(); }

private:
    void enqueue(auto work);
    /// Whether at most `unfinished` tasks are left, within the time.
    bool drain_to(std::size_t unfinished, std::chrono::milliseconds timeout);

    std::unique_ptr<FrameWriter> writer_;
    gl::FrameReadbacks readbacks_;
    bool reading_back_ = false;
    FrameNumber next_;
    TouchUp touch_up_;
    bool closed_ = false;
    std::atomic<bool> cancelled_ = false;
    /// Each waits for the one before, and shares its failure. Last, since destroying it waits too.
    std::deque<std::shared_future<void>> tasks_;
};

}  // namespace springwater
