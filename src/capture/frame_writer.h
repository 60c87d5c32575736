#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "image/image.h"

namespace springwater {

/// A frame's place in time: frame n shows n / fps seconds.
using FrameNumber = std::int64_t;

/// The frames from `first` up to, and not including, `end`.
struct FrameRange {
    FrameNumber first = 0;
    FrameNumber end = 1;

    FrameNumber size() const { return end - first; }
    bool contains(FrameNumber number) const { return number >= first && number < end; }
};

/// Takes frames in order and makes files of them. A file appears under its final name only when it
/// is whole. Failures throw SystemError.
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

}  // namespace springwater
