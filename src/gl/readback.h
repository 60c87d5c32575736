#pragma once

#include <array>
#include <optional>

#include "gl/buffer.h"
#include "gl/driver.h"
#include "gl/fence.h"
#include "gl/texture.h"

namespace springwater::gl {

/// One picture on its way from the GPU, which meanwhile gets on with the next.
class Readback {
public:
    explicit Readback(Size size) : size_(size), pixels_("readback") {
        glBindBuffer(GL_PIXEL_PACK_BUFFER, pixels_.name());
        glBufferData(GL_PIXEL_PACK_BUFFER, Buffer<Color>::bytes(size.area()), nullptr,
                     GL_STREAM_READ);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    }

    /// `texture` has this size. It may be drawn into again at once.
    void start(const Texture& texture) {
        glBindBuffer(GL_PIXEL_PACK_BUFFER, pixels_.name());
        glGetTextureImage(texture.name(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                          static_cast<GLsizei>(Buffer<Color>::bytes(size_.area())), nullptr);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        arrived_.emplace();
    }

    /// Whether finish() would not have to wait.
    bool ready() const { return arrived_ && arrived_->passed(); }

    Image finish() {
        Image image(size_);
        pixels_.read(0, image.pixels);
        arrived_.reset();
        throw_if_failed();
        return image;
    }

private:
    Size size_;
    Buffer<Color> pixels_;
    std::optional<Fence> arrived_;
};

/// The frames of a clip, each of which has the next one's drawing time in which to arrive.
class FrameReadbacks {
public:
    explicit FrameReadbacks(Size size) : size_(size) {}

    /// At most two can be on their way.
    void start(const Texture& texture) {
        std::optional<Readback>& next = slots_.at(started_++ % slots_.size());
        if (!next) next.emplace(size_);
        next->start(texture);
    }

    Image finish_oldest() { return slots_.at(finished_++ % slots_.size())->finish(); }

private:
    Size size_;
    std::array<std::optional<Readback>, 2> slots_;
    std::size_t started_ = 0;
    std::size_t finished_ = 0;
};

}  // namespace springwater::gl
