#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "capture/frame_writer.h"

namespace springwater {

enum class Format : std::uint8_t { png_still, png_sequence, mp4 };

/// Where a render goes. The name picks the format: its extension, and for a PNG whether its own
/// name holds %d or %0Nd. Any other % is an ordinary letter.
class Output {
public:
    /// Throws InputError.
    explicit Output(Path path);

    Format format() const { return format_; }
    const Path& path() const { return path_; }
    Path path_of(FrameNumber number) const;

private:
    Path path_;
    Format format_ = Format::png_still;
    std::string before_number_;
    std::string after_number_;
    int digits_ = 0;
};

/// Reads 1920x1080 or 1080p. Throws an InputError that begins with `option`.
Size parse_size(std::string_view text, std::string_view option);

}  // namespace springwater
