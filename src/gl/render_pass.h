#pragma once

#include <optional>

#include "gl/program.h"
#include "gl/texture.h"

namespace springwater::gl {

/// What becomes of a pixel D when a shader writes S to it.
struct Blend {
    GLenum source;
    GLenum destination;
};
namespace blend {
inline constexpr Blend replace{GL_ONE, GL_ZERO};              ///< S
inline constexpr Blend over{GL_ONE, GL_ONE_MINUS_SRC_ALPHA};  ///< S + D (1 - S.a)
inline constexpr Blend add{GL_ONE, GL_ONE};                   ///< S + D
inline constexpr Blend tint{GL_ONE, GL_SRC1_COLOR};  ///< S + D times the shader's second output
inline constexpr Blend mask{GL_ZERO, GL_SRC_COLOR};  ///< D S
/// S, on a target that has been cleared.
/// Workaround "llvmpipe-opaque-twice": it compiles a shader that does not blend twice over, which
/// doubles the wait for a long one.
inline constexpr Blend fill = add;
}  // namespace blend

/// The scope in which things are drawn. It sets all the state that they depend on, so none is left
/// to restore. Passes do not nest: once any has ended, drawing is a GL error until the next begins.
class RenderPass {
public:
    RenderPass(const VertexArray& vertices, const Target& target, Blend blending,
               std::optional<Region> scissor = {}) {
        glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer());
        glViewport(0, 0, target.size().width, target.size().height);
        (blending.destination == GL_ZERO ? glDisable : glEnable)(GL_BLEND);
        glBlendEquation(GL_FUNC_ADD);
        glBlendFunc(blending.source, blending.destination);
        (scissor ? glEnable : glDisable)(GL_SCISSOR_TEST);
        if (scissor) glScissor(scissor->x, scissor->y, scissor->size.width, scissor->size.height);
        glBindVertexArray(vertices.name());
    }

private:
    OnExit end_{[] {
        glBindVertexArray(0);
        glDisable(GL_SCISSOR_TEST);  // It would also cut the window's clear.
    }};
};

// The vertex shaders make these from their indices.

/// For common/full_screen.vert.
inline void cover_target() {
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

/// Makes the driver take up a program's state.
inline void draw_nothing(const Program& program) {
    program.use();
    glDrawArrays(GL_TRIANGLES, 0, 1);
}

inline void draw_quads(std::size_t count = 1, GLint first_vertex = 0) {
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, first_vertex, 4, static_cast<GLsizei>(count));
}

}  // namespace springwater::gl
