#include <deque>

#include "capture/writers.h"
#include "core/error.h"

namespace springwater {
namespace {

/// The user named only the picture, so a file of their own beside it is not ours to replace.
Path checked_beside(const Path& picture, const Sidecar& sidecar) {
    Path file = sidecar.beside(picture);
    if (!is_file(file) || sidecar.recognises(read_file(file, std::size_t{1} << 30U))) return file;
    throw InputError(
        "{} is not a sprite sheet's, and would be replaced; move it, or choose another name",
        to_utf8(file));
}

class SheetWriter : public FrameWriter {
public:
    SheetWriter(std::function<SheetDescription()> describe, std::vector<Sidecar> sidecars,
                Content content, Color blank)
        : describe_(std::move(describe)),
          sidecars_(std::move(sidecars)),
          layout_(describe_().layout),
          content_(content),
          sheet_(layout_.size(), blank) {
        const Path picture = describe_().picture;
        files_.emplace_back(picture);
        for (const Sidecar& sidecar : sidecars_)
            files_.emplace_back(checked_beside(picture, sidecar));
    }

    void write(FrameNumber /*number*/, Image frame) override {
        paste(frame, sheet_, layout_.x_of(count_), layout_.y_of(count_), layout_.padding);
        ++count_;
    }

    void finish() override {
        files_.front().write(encode_png(sheet_, content_));
        for (std::size_t index = 0; index < sidecars_.size(); ++index)
            files_[index + 1].write(sidecars_[index].text_for(describe_()));
        for (PendingFile& file : files_) file.commit();
    }

private:
    std::function<SheetDescription()> describe_;
    std::vector<Sidecar> sidecars_;
    SheetLayout layout_;
    Content content_;
    Image sheet_;
    std::deque<PendingFile> files_;  ///< The picture's, and then one for each sidecar.
    int count_ = 0;
};

}  // namespace

std::unique_ptr<FrameWriter> sheet_writer(std::function<SheetDescription()> describe,
                                          std::vector<Sidecar> sidecars, Content content,
                                          Color blank) {
    return std::make_unique<SheetWriter>(std::move(describe), std::move(sidecars), content, blank);
}

}  // namespace springwater
