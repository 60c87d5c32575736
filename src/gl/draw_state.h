#pragma once

#include <optional>
#include <vector>

#include "gl/program.h"
#include "gl/render_pass.h"

namespace springwater::gl {

/// The formats of all that is bound for a draw, and its blending, but none of its data.
class DrawState {
public:
    /// Of this thread's context, which is in a RenderPass unless it is for `compute`.
    static DrawState current(bool compute);

    /// Makes one draw or dispatch in a state like it, of tiny stand-ins, on this thread's context.
    /// See Compiler::compile() for `before`.
    void rehearse(const Program& program, const Program* before) const;

private:
    struct Picture {
        GLuint unit = 0;
        GLenum format = 0;
        Size size;
        Mipmaps mipmaps = Mipmaps::none;
        GLint filter = 0;
        Wrap wrap = Wrap::clamp;
    };
    /// A buffer texture.
    struct Row {
        GLuint unit = 0;
        GLenum format = 0;
    };

    static Row row_of(GLuint unit, GLuint texture);
    static Picture picture_of(GLuint unit, GLuint texture);

    std::vector<Picture> pictures_;
    std::vector<Row> rows_;
    std::vector<Picture> images_;
    std::vector<Row> row_images_;
    std::vector<Picture> targets_;
    Blend blend_ = blend::replace;
};

}  // namespace springwater::gl
