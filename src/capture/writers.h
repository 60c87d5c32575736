#pragma once

#include <functional>
#include <memory>

#include "capture/encoding.h"
#include "capture/sheet_description.h"

namespace springwater {

/// Takes frames in order and makes files of them. A file appears under its final name only when it
/// is whole. Failures throw SystemError, at once if it cannot begin.
class FrameWriter {
public:
    virtual ~FrameWriter() = default;

    virtual void write(FrameNumber number, Image frame) = 0;
    /// A writer that is destroyed without this abandons what it has not completed.
    virtual void finish() = 0;
    /// What to tell the user of how the file was made. It is known once that is whole.
    virtual std::optional<std::string> note() const { return std::nullopt; }
    /// Makes a write() or a finish() that is waiting in another thread fail soon.
    virtual void abort() {}
};

/// Writes each frame as a PNG with straight alpha. A few are encoded at once, off this thread.
std::unique_ptr<FrameWriter> png_writer(Output output, Content content);

/// Writes a flipbook, and its sidecars. Cells that are left over are `blank`. It calls `describe`
/// at once, for the picture and its layout, and again as it finishes, by when the pivot is known.
std::unique_ptr<FrameWriter> sheet_writer(std::function<SheetDescription()> describe,
                                          std::vector<Sidecar> sidecars, Content content,
                                          Color blank);

/// Pipes frames to ffmpeg, and to the best encoder that it has. Only write() and finish() wait for
/// it, so one that hangs holds up no other thread.
std::unique_ptr<FrameWriter> video_writer(const Path& path, Encoding encoding);

}  // namespace springwater
