#pragma once

#include <memory>
#include <string_view>

#include "image/image.h"

struct stbtt_fontinfo;

namespace springwater {

/// Writes UTF-8 text on a picture, in the program's own font.
class Lettering {
public:
    Lettering();
    ~Lettering();
    Lettering(const Lettering&) = delete;
    Lettering& operator=(const Lettering&) = delete;
    Lettering(Lettering&&) = delete;
    Lettering& operator=(Lettering&&) = delete;

    /// In multiples of the text's height.
    double width_of(std::string_view text) const;
    /// `start` is on the baseline, in pixels.
    void write(std::string_view text, Vec2 start, double height, Color ink, Image& image) const;

private:
    std::unique_ptr<stbtt_fontinfo> font_;
};

}  // namespace springwater
