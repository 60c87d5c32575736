#pragma once

#include "capture/sheet_layout.h"
#include "io/files.h"

namespace springwater {

/// Writes a flipbook, and beside it a description in the layout of Aseprite's hash JSON.
class SheetWriter : public FrameWriter {
public:
    /// `pivot` is in a cell's pixels, from its top left. Throws SystemError at once if nothing can
    /// be written there.
    SheetWriter(const Path& path, SheetLayout layout, double fps, Vec2 pivot, Content content);

    void write(FrameNumber number, Image frame) override;
    void finish() override;

private:
    std::string description() const;

    Path path_;
    PendingFile picture_file_;
    PendingFile description_file_;
    SheetLayout layout_;
    double fps_;
    Vec2 pivot_;
    Content content_;
    Image sheet_;
    int count_ = 0;
};

}  // namespace springwater
