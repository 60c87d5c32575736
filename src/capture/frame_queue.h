#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "capture/frame_writer.h"

namespace springwater {

/// Feeds a writer from a thread of its own, so that drawing and encoding overlap. It holds only a
/// few frames, so memory does not grow with a video's length. A failure of the writer is thrown by
/// the next call. Destroying it unfinished abandons the file.
class FrameQueue {
public:
    /// With `clear_color`, colours are bled into the frames' clear pixels: see bleed_colors().
    explicit FrameQueue(std::unique_ptr<FrameWriter> writer, std::optional<Color> clear_color = {});
    ~FrameQueue();
    FrameQueue(const FrameQueue&) = delete;
    FrameQueue& operator=(const FrameQueue&) = delete;
    FrameQueue(FrameQueue&&) = delete;
    FrameQueue& operator=(FrameQueue&&) = delete;

    /// Waits at most `patience` for there to be room.
    bool has_room(std::chrono::milliseconds patience);
    /// Never waits. Ask has_room() first.
    void push(FrameNumber number, Image frame);
    /// Says that no more frames will come, and waits at most `patience` for the files to be whole.
    bool finish(std::chrono::milliseconds patience);
    /// The writer's. Ask only once finish() has said yes.
    std::optional<std::string> note() const { return writer_->note(); }

private:
    void work();
    bool wait(std::chrono::milliseconds patience, auto until);

    std::unique_ptr<FrameWriter> writer_;
    std::optional<Color> clear_color_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::pair<FrameNumber, Image>> frames_;
    bool closed_ = false;
    bool cancelled_ = false;
    bool finished_ = false;
    std::exception_ptr failure_;
    std::thread thread_;  ///< Last, since it starts at once.
};

}  // namespace springwater
