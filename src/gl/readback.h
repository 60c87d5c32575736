#pragma once

#include <array>
#include <optional>

#include "gl/buffer.h"
#include "gl/driver.h"
#include "gl/texture.h"

namespace springwater::gl {

/// The frames of a clip on their way from the GPU. Each has the next one's drawing time in which to
/// arrive, so at most two can be on their way.
class FrameReadbacks {
public:
    explicit FrameReadbacks(Size size) : size_(size) {}

    /// `texture` has this size. It may be drawn into again at once.
    void start(const Texture& texture) {
        std::optional<Buffer<Color>>& pixels = slots_.at(started_++ % slots_.size());
        if (!pixels) pixels.emplace("readback", size_.area(), GL_PIXEL_PACK_BUFFER, GL_STREAM_READ);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, pixels->name());
        glGetTextureImage(texture.name(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                          static_cast<GLsizei>(Buffer<Color>::bytes(size_.area())), nullptr);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    }

    Image finish_oldest() {
        Image image(size_);
        slots_.at(finished_++ % slots_.size())->read(0, image.pixels);
        throw_if_failed();
        return image;
    }

private:
    Size size_;
    std::array<std::optional<Buffer<Color>>, 2> slots_;
    std::size_t started_ = 0;
    std::size_t finished_ = 0;
};

}  // namespace springwater::gl
