#include "gl/texture.h"

#include <glm/ext/vector_uint4_sized.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "core/error.h"
#include "gl/driver.h"

namespace springwater::gl {
namespace {

bool is_vast(const Image& image) {
    return image.size.area() > Size{8192, 8192}.area();
}

/// Converts some rows at a time, so that a large picture is never held twice.
void upload(GLuint texture, const Image& image, GLenum type, auto convert) {
    constexpr int most_rows = 256;
    const auto [width, height] = image.size;
    std::vector<decltype(convert(Color()))> texels;
    for (int y = 0; y < height; y += most_rows) {
        const Size rows{width, std::min(most_rows, height - y)};
        texels.resize(rows.area());
        std::ranges::transform(std::span(image.pixels).subspan(Size{width, y}.area(), rows.area()),
                               texels.begin(), convert);
        glTextureSubImage2D(texture, 0, 0, y, width, rows.height, GL_RGBA, type, texels.data());
    }
}

}  // namespace

Region Region::within(Region other) const {
    const int left = std::max(x, other.x);
    const int top = std::max(y, other.y);
    return {left,
            top,
            {std::max(std::min(x + size.width, other.x + other.size.width) - left, 0),
             std::max(std::min(y + size.height, other.y + other.size.height) - top, 0)}};
}

Texture::Texture(std::string_view label, Size size, GLenum format, Mipmaps mipmaps)
    : object_(label), size_(size), integers_(format == GL_R32UI) {
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    const int longest = std::max(size.width, size.height);
    if (longest > largest)
        throw SystemError("{}x{} is too large: this driver's limit is {} pixels a side", size.width,
                          size.height, largest);
    const int levels = mipmaps == Mipmaps::all ? std::ilogb(longest) + 1 : 1;
    glTextureStorage2D(name(), levels, format, size.width, size.height);
    // Integers cannot be filtered. A texture that asks for it is incomplete: it reads as nothing,
    // and stores and atomics may leave it as it is (OpenGL 4.5, sections 8.17 and 8.26).
    const GLint filter = integers_ ? GL_NEAREST : GL_LINEAR;
    glTextureParameteri(name(), GL_TEXTURE_MAG_FILTER, filter);
    glTextureParameteri(name(), GL_TEXTURE_MIN_FILTER,
                        levels > 1 ? GL_LINEAR_MIPMAP_LINEAR : filter);
    throw_if_failed();
}

// Workaround "inexact-srgb-decode": a driver may read an sRGB texture up to half a step wrong, as
// llvmpipe does, and a flat colour then comes out as two. So the texture holds light, in 16 bits,
// unless it is too large to afford them.
Texture::Texture(std::string_view label, const Image& image)
    : Texture(label, image.size, is_vast(image) ? GL_SRGB8_ALPHA8 : GL_RGBA16, Mipmaps::all) {
    if (is_vast(image)) {
        upload(name(), image, GL_UNSIGNED_BYTE,
               [](Color pixel) { return pixel.a == 255 ? pixel : to_color(to_light(pixel)); });
    } else {
        upload(name(), image, GL_UNSIGNED_SHORT,
               [](Color pixel) { return glm::u16vec4(to_light(pixel) * 65535.0F + 0.5F); });
    }
    glGenerateTextureMipmap(name());
}

void Texture::bind(GLuint unit, Wrap wrap) const {
    const GLint mode = wrap == Wrap::repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTextureParameteri(name(), GL_TEXTURE_WRAP_S, mode);
    glTextureParameteri(name(), GL_TEXTURE_WRAP_T, mode);
    glBindTextureUnit(unit, name());
}

void Texture::copy_from(const Texture& source, Region region) const {
    if (region.size.area() == 0) return;
    glCopyImageSubData(source.name(), GL_TEXTURE_2D, 0, region.x, region.y, 0, name(),
                       GL_TEXTURE_2D, 0, region.x, region.y, 0, region.size.width,
                       region.size.height, 1);
}

void Texture::zero(Region region) const {
    glClearTexSubImage(name(), 0, region.x, region.y, 0, region.size.width, region.size.height, 1,
                       integers_ ? GL_RED_INTEGER : GL_RGBA, integers_ ? GL_UNSIGNED_INT : GL_FLOAT,
                       nullptr);
}

void Texture::show_pixels(const Image& image) const {
    glTextureSubImage2D(name(), 0, 0, 0, size_.width, size_.height, GL_RGBA, GL_UNSIGNED_BYTE,
                        image.pixels.data());
    glGenerateTextureMipmap(name());
    glTextureParameteri(name(), GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTextureParameteri(name(), axis, GL_CLAMP_TO_EDGE);
}

Image Texture::read() const {
    Image image(size_);
    glGetTextureImage(name(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                      static_cast<GLsizei>(std::span(image.pixels).size_bytes()),
                      image.pixels.data());
    throw_if_failed();
    return image;
}

Target::Target(std::string_view label, Size size, GLenum format, Mipmaps mipmaps)
    : Texture(label, size, format, mipmaps), framebuffer_(label) {
    glNamedFramebufferTexture(framebuffer(), GL_COLOR_ATTACHMENT0, name(), 0);
    if (glCheckNamedFramebufferStatus(framebuffer(), GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw SystemError("the driver cannot draw at {}x{}; use a smaller size", size.width,
                          size.height);
}

// Workaround "intel-windows-named-clear": glClearNamedFramebuffer* does nothing there, so each
// frame would be drawn over the last. The framebuffer is bound to be cleared.
void Target::clear(glm::vec4 value) const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer());
    glDisable(GL_SCISSOR_TEST);
    const glm::uvec4 whole(value);
    integers() ? glClearBufferuiv(GL_COLOR, 0, &whole.x) : glClearBufferfv(GL_COLOR, 0, &value.x);
}

void Target::join_with(std::span<const Texture* const> others) const {
    constexpr std::array<GLenum, 4> outputs{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1,
                                            GL_COLOR_ATTACHMENT2, GL_COLOR_ATTACHMENT3};
    for (std::size_t index = 0; index < others.size(); ++index)
        glNamedFramebufferTexture(framebuffer(), outputs.at(index + 1), others[index]->name(), 0);
    glNamedFramebufferDrawBuffers(framebuffer(), static_cast<GLsizei>(others.size() + 1),
                                  outputs.data());
}

}  // namespace springwater::gl
