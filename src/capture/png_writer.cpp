#include "capture/png_writer.h"

#include <algorithm>
#include <thread>

namespace springwater {

PngWriter::PngWriter(Output output, Content content)
    : output_(std::move(output)), content_(content) {}

void PngWriter::write(FrameNumber number, Image frame) {
    wait_until_at_most(std::clamp(std::thread::hardware_concurrency(), 1U, 16U) - 1);
    encoding_.push_back(
        std::async(std::launch::async,
                   [path = output_.path_of(number), image = std::move(frame), content = content_] {
                       write_file(path, encode_png(image, content));
                   }));
}

void PngWriter::wait_until_at_most(std::size_t unfinished) {
    while (encoding_.size() > unfinished) {
        std::future<void> oldest = std::move(encoding_.front());
        encoding_.pop_front();
        oldest.get();
    }
}

}  // namespace springwater
