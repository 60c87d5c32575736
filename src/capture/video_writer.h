#pragma once

#include <memory>
#include <optional>
#include <string>

#include "capture/frame_writer.h"
#include "core/os.h"

namespace springwater {

/// Pipes frames to ffmpeg for an MP4 that plays anywhere: H.264, yuv420p, BT.709. It has no alpha.
class VideoWriter : public FrameWriter {
public:
    /// Throws SystemError if ffmpeg cannot be started, or nothing can be written there.
    VideoWriter(const Path& path, Size size, double fps);

    void write(FrameNumber number, Image frame) override;
    void finish() override;

    /// What to tell the user if `size` is odd, which H.264 cannot hold.
    static std::optional<std::string> padding_note(Size size);

private:
    [[noreturn]] void fail(int status) const;

    Path path_;
    PendingFile file_;
    std::unique_ptr<os::Process> ffmpeg_;  ///< After the file: it must end before that is removed.
};

}  // namespace springwater
