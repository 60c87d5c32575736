#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "image/image.h"
#include "scene/defs/export_def.h"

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

/// Where a render goes. The name picks the format: its extension, and for a PNG whether its own
/// name holds %d or %0Nd. Any other % is an ordinary letter.
class Output {
public:
    /// Throws InputError.
    explicit Output(Path path);

    Format format() const { return format_; }
    const Path& path() const { return path_; }
    Path path_of(FrameNumber number) const;
    /// The frames of this sequence that already have a file, in order.
    std::vector<FrameNumber> frames_on_disk() const;

private:
    Path path_;
    Format format_ = Format::png_still;
    std::string before_number_;
    std::string after_number_;
    int digits_ = 0;
};

/// The file that goes with a sprite sheet's picture.
inline Path sheet_description(Path picture) {
    return picture.replace_extension(".json");
}

/// With its dot.
std::string_view extension_for(Format format);

/// `name` with the extension that the format needs, and for a sequence a place for the number.
Path named_for(Format format, Path name);

/// Reads 4x3: two whole numbers, each as large as a picture's side may be.
std::optional<Size> parse_pair(std::string_view text);

/// Reads 1920x1080 or 1080p. Throws an InputError that begins with `option`.
Size parse_size(std::string_view text, std::string_view option);

}  // namespace springwater
