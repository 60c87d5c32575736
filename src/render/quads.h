#pragma once

#include "gl/object.h"

namespace springwater {

/// Draws geometry that a vertex shader makes from its index alone.
class Quads {
public:
    /// For common/full_screen.vert.
    void cover_target() const {
        bind();
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
    void draw(std::size_t count = 1) const {
        bind();
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count));
    }
    void bind() const { glBindVertexArray(no_attributes_.name()); }

private:
    gl::VertexArray no_attributes_{"no attributes"};
};

/// The usual blending: premultiplied colour over what is there.
inline void blend_over() {
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace springwater
