#pragma once

#include <atomic>
#include <chrono>
#include <deque>
#include <future>
#include <memory>
#include <optional>

#include "capture/frame_writer.h"

namespace springwater {

/// Feeds a writer from other threads, so that drawing and encoding overlap. It holds only a
/// few frames, so memory does not grow with a video's length. A failure of the writer is thrown by
/// the next call. Destroying it unfinished abandons the file.
class FrameQueue {
public:
    /// With `clear_color`, colours are bled into the frames' clear pixels: see bleed_colors().
    explicit FrameQueue(std::unique_ptr<FrameWriter> writer, std::optional<Color> clear_color = {})
        : writer_(std::move(writer)), clear_color_(clear_color) {}
    ~FrameQueue();
    FrameQueue(const FrameQueue&) = delete;
    FrameQueue& operator=(const FrameQueue&) = delete;
    FrameQueue(FrameQueue&&) = delete;
    FrameQueue& operator=(FrameQueue&&) = delete;

    /// Waits at most `timeout` for there to be room.
    bool has_room(std::chrono::milliseconds timeout) { return drain_to(3, timeout); }
    /// Never waits. Ask has_room() first.
    void push(FrameNumber number, Image frame);
    /// Says that no more frames will come, and waits at most `timeout` for the files to be whole.
    bool finish(std::chrono::milliseconds timeout);
    /// The writer's. Ask only once finish() has said yes.
    std::optional<std::string> note() const { return writer_->note(); }

private:
    void enqueue(auto work);
    /// Whether at most `unfinished` tasks are left, within the time.
    bool drain_to(std::size_t unfinished, std::chrono::milliseconds timeout);

    std::unique_ptr<FrameWriter> writer_;
    std::optional<Color> clear_color_;
    bool closed_ = false;
    std::atomic<bool> cancelled_ = false;
    /// Each waits for the one before, and shares its failure. Last, since destroying it waits too.
    std::deque<std::shared_future<void>> tasks_;
};

}  // namespace springwater
