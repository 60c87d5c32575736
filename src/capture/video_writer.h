#pragma once

#include <memory>
#include <mutex>

#include "capture/encoding.h"
#include "capture/frame_writer.h"
#include "io/os.h"

namespace springwater {

/// Pipes frames to ffmpeg, and to the best encoder that it has. Only write() and finish() wait for
/// it, so one that hangs holds up no other thread.
class VideoWriter : public FrameWriter {
public:
    /// Throws SystemError if ffmpeg cannot be started, or nothing can be written there.
    VideoWriter(const Path& path, Encoding encoding);

    void write(FrameNumber number, Image frame) override;
    void finish() override;
    std::optional<std::string> note() const override;
    void abort() override;

private:
    Encoder choose_encoder(const Image& frame);
    void start_encoding(Encoder encoder);
    void start(std::vector<std::string> arguments, const std::vector<std::string>& more);
    bool send(const Image& frame);
    void wait_for(const PendingFile& result);
    [[noreturn]] void fail(int status) const;

    Path path_;
    Encoding encoding_;
    std::optional<Encoder> encoder_;
    PendingFile file_;
    // A GIF's palette comes from all its frames, which wait on disk and not in memory.
    std::optional<PendingFile> gif_frames_;
    std::optional<PendingFile> gif_palette_;
    std::mutex starting_;
    bool aborted_ = false;
    std::unique_ptr<os::Process> ffmpeg_;  ///< Last: it must end before the files are removed.
};

}  // namespace springwater
