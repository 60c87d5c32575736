#include <algorithm>
#include <deque>
#include <future>
#include <thread>

#include "capture/writers.h"

namespace springwater {
namespace {

class PngWriter : public FrameWriter {
public:
    PngWriter(Output output, Content content) : output_(std::move(output)), content_(content) {}

    void write(FrameNumber number, Image frame) override {
        wait_until_at_most(std::clamp(std::thread::hardware_concurrency(), 1U, 16U) - 1);
        encoding_.push_back(
            std::async(std::launch::async, [this, number, image = std::move(frame)] {
                write_file(output_.path_of(number), encode_png(image, content_));
            }));
    }

    void finish() override { wait_until_at_most(0); }

private:
    void wait_until_at_most(std::size_t unfinished) {
        for (; encoding_.size() > unfinished; encoding_.pop_front()) encoding_.front().get();
    }

    Output output_;
    Content content_;
    std::deque<std::future<void>> encoding_;  ///< Last, since destroying it waits.
};

}  // namespace

std::unique_ptr<FrameWriter> png_writer(Output output, Content content) {
    return std::make_unique<PngWriter>(std::move(output), content);
}

}  // namespace springwater
