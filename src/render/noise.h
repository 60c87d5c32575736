#pragma once

#include "render/draw_context.h"

namespace springwater {

/// The textures of shaders/common/noise.glsl. They are drawn for the first frame.
class Noise {
public:
    Noise() {
        // It is nearly always enlarged, so blending two levels would double its cost for nothing.
        glTextureParameteri(levels_.name(), GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    }

    void bind(const DrawContext& context) {
        if (!drawn_) draw(context);
        levels_.bind(glsl::noise_unit, gl::Wrap::repeat);
        fine_.bind(glsl::fine_noise_unit, gl::Wrap::repeat);
    }

private:
    void draw(const DrawContext& context) {
        levels_.clear();
        const auto pass = context.begin(levels_, gl::blend::fill);
        if (!context.use(Variant{"noise/make.frag"})) return;
        gl::cover_target();
        fine_.copy_from(levels_);
        glGenerateTextureMipmap(levels_.name());
        drawn_ = true;
    }

    gl::Target levels_{"noise", {glsl::noise_side, glsl::noise_side}, GL_RGBA16, gl::Mipmaps::all};
    gl::Texture fine_{"fine noise", levels_.size(), GL_RGBA16};
    bool drawn_ = false;
};

}  // namespace springwater
