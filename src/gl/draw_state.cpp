#include "gl/draw_state.h"

#include <bit>
#include <deque>

#include "gl/buffer.h"

namespace springwater::gl {
namespace {

constexpr GLuint texture_units = 32;
constexpr GLuint image_units = 8;
constexpr GLuint most_outputs = 4;

GLuint integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

GLuint integer(GLenum name, GLuint unit) {
    GLint value = 0;
    glGetIntegeri_v(name, unit, &value);
    return value;
}

GLint parameter(GLuint texture, GLenum name) {
    GLint value = 0;
    glGetTextureParameteriv(texture, name, &value);
    return value;
}

GLint level_parameter(GLuint texture, GLenum name) {
    GLint value = 0;
    glGetTextureLevelParameteriv(texture, 0, name, &value);
    return value;
}

}  // namespace

// Of a side, it only matters whether it is a power of two.
DrawState::Picture DrawState::picture_of(GLuint unit, GLuint texture) {
    const auto side = [&](GLenum name) {
        return std::has_single_bit(static_cast<unsigned>(level_parameter(texture, name))) ? 4 : 6;
    };
    return {unit,
            static_cast<GLenum>(level_parameter(texture, GL_TEXTURE_INTERNAL_FORMAT)),
            {side(GL_TEXTURE_WIDTH), side(GL_TEXTURE_HEIGHT)},
            parameter(texture, GL_TEXTURE_IMMUTABLE_LEVELS) > 1 ? Mipmaps::all : Mipmaps::none,
            parameter(texture, GL_TEXTURE_MIN_FILTER),
            parameter(texture, GL_TEXTURE_WRAP_S) == GL_REPEAT ? Wrap::repeat : Wrap::clamp};
}

DrawState::Row DrawState::row_of(GLuint unit, GLuint texture) {
    return {unit, static_cast<GLenum>(level_parameter(texture, GL_TEXTURE_INTERNAL_FORMAT))};
}

DrawState DrawState::current(bool compute) {
    DrawState state;
    for (GLuint unit = 0; unit < texture_units; ++unit) {
        if (const GLuint texture = integer(GL_TEXTURE_BINDING_2D, unit))
            state.pictures_.push_back(picture_of(unit, texture));
        if (const GLuint texture = integer(GL_TEXTURE_BINDING_BUFFER, unit))
            state.rows_.push_back(row_of(unit, texture));
    }
    for (GLuint unit = 0; unit < image_units; ++unit) {
        const GLuint texture = integer(GL_IMAGE_BINDING_NAME, unit);
        if (texture == 0) continue;
        if (level_parameter(texture, GL_TEXTURE_BUFFER_DATA_STORE_BINDING) == 0) {
            state.images_.push_back(picture_of(unit, texture));
        } else {
            state.row_images_.push_back(row_of(unit, texture));
        }
    }
    if (compute) return state;
    for (GLuint output = 0; output < most_outputs && integer(GL_DRAW_BUFFER0 + output) != GL_NONE;
         ++output) {
        GLint texture = 0;
        glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0 + output,
                                              GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, &texture);
        state.targets_.push_back(picture_of(output, texture));
    }
    state.blend_ = {integer(GL_BLEND_SRC_RGB), integer(GL_BLEND_DST_RGB)};
    return state;
}

void DrawState::rehearse(const Program& program, const Program* before) const {
    std::deque<Texture> textures;
    const auto like = [&](const Picture& picture) -> const Texture& {
        const Texture& texture =
            textures.emplace_back("stand-in", picture.size, picture.format, picture.mipmaps);
        glTextureParameteri(texture.name(), GL_TEXTURE_MIN_FILTER, picture.filter);
        return texture;
    };
    for (const Picture& picture : pictures_) like(picture).bind(picture.unit, picture.wrap);
    for (const Picture& image : images_)
        glBindImageTexture(image.unit, like(image).name(), 0, GL_FALSE, 0, GL_READ_WRITE,
                           image.format);

    Buffer<std::byte> zeros("stand-in", 1, GL_TEXTURE_BUFFER);
    zeros.stream(std::array<std::byte, 0x300>{});
    std::deque<Texels> rows;
    for (const Row row : rows_)
        rows.emplace_back("stand-in", row.format).bind(row.unit, zeros.name());
    for (const Row row : row_images_)
        rows.emplace_back("stand-in", row.format).bind_as_image(row.unit, zeros.name());

    if (targets_.empty()) {
        program.use();
        glDispatchCompute(1, 1, 1);
    } else {
        const Target target("stand-in", targets_[0].size, targets_[0].format);
        std::vector<const Texture*> others;
        for (const Picture& other : std::span(targets_).subspan(1)) others.push_back(&like(other));
        target.join_with(others);
        const VertexArray no_attributes("stand-in");
        const RenderPass pass(no_attributes, target, blend_);
        if (before != nullptr) draw_nothing(*before);
        program.use();
        cover_target();
    }
    glFinish();
    glUseProgram(0);
}

}  // namespace springwater::gl
