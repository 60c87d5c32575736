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
    SheetWriter(const SheetDescription& sheet, std::span<const Sidecar> sidecars, Content content,
                Color blank)
        : layout_(sheet.layout), content_(content), sheet_(layout_.size(), blank) {
        files_.emplace_back(sheet.picture);
        for (const Sidecar& sidecar : sidecars)
            files_.emplace_back(checked_beside(sheet.picture, sidecar))
                .write(sidecar.text_for(sheet));
    }

    void write(FrameNumber /*number*/, Image frame) override {
        paste(frame, sheet_, layout_.x_of(count_), layout_.y_of(count_), layout_.padding);
        ++count_;
    }

    void finish() override {
        files_.front().write(encode_png(sheet_, content_));
        for (PendingFile& file : files_) file.commit();
    }

private:
    SheetLayout layout_;
    Content content_;
    Image sheet_;
    std::deque<PendingFile> files_;  ///< The picture's is the first.
    int count_ = 0;
};

}  // namespace

std::unique_ptr<FrameWriter> sheet_writer(const SheetDescription& sheet,
                                          std::span<const Sidecar> sidecars, Content content,
                                          Color blank) {
    return std::make_unique<SheetWriter>(sheet, sidecars, content, blank);
}

}  // namespace springwater
