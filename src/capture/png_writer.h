#pragma once

#include <deque>
#include <future>

#include "capture/output.h"

namespace springwater {

/// Writes each frame as a PNG with straight alpha. A few are encoded at once, off this thread.
class PngWriter : public FrameWriter {
public:
    PngWriter(Output output, Content content);

    void write(FrameNumber number, Image frame) override;
    void finish() override { wait_until_at_most(0); }

private:
    void wait_until_at_most(std::size_t unfinished);

    Output output_;
    Content content_;
    std::deque<std::future<void>> encoding_;
};

}  // namespace springwater
