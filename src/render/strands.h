#pragma once

#include <vector>

#include "core/lists.h"
#include "gl/buffer.h"
#include "render/options.h"

namespace springwater {

/// Strips of triangles whose vertices a shader makes from their indices, drawn in one call.
class Strips {
public:
    void clear() {
        firsts_.clear();
        counts_.clear();
    }
    bool empty() const { return firsts_.empty(); }
    void add(std::size_t first_vertex, std::size_t vertices) {
        firsts_.push_back(static_cast<GLint>(first_vertex));
        counts_.push_back(static_cast<GLsizei>(vertices));
    }
    void draw() const {
        glMultiDrawArrays(GL_TRIANGLE_STRIP, firsts_.data(), counts_.data(),
                          static_cast<GLsizei>(firsts_.size()));
    }

private:
    std::vector<GLint> firsts_ = with_room<GLint>(256);
    std::vector<GLsizei> counts_ = with_room<GLsizei>(256);
};

/// The knots that crown/strand.vert reads, and which of them make each strand.
struct Strands {
    std::vector<glsl::StrandKnot> knots = with_room<glsl::StrandKnot>(2048);
    Strips strips;
    gl::Buffer<glsl::StrandKnot> buffer{"strands"};

    void clear() {
        knots.clear();
        strips.clear();
    }
    void add(std::size_t first_knot, std::size_t count) { strips.add(2 * first_knot, 2 * count); }
    void draw() {
        buffer.stream_as_storage(glsl::strands_binding, knots);
        strips.draw();
    }
};

}  // namespace springwater
