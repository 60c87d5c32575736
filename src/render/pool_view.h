#pragma once

#include <vector>

#include "gl/texture.h"
#include "render/art.h"
#include "render/surfaces.h"

namespace springwater {

/// One pool as one picture sees it: the edges in view, the uniforms that all its passes share, and
/// the profile that its effects are driven by.
class PoolView {
public:
    void update(const Frame& frame, std::size_t index, const Surfaces& surfaces, const View& view);

    const Look& look() const { return *look_; }
    ArtStyle texture_style() const { return texture_style_; }
    bool tiled() const { return tiled_; }
    bool normals() const { return normals_; }
    /// Whether its patterns are so large in the picture that their slow parts can skip pixels.
    bool coarse() const { return coarse_; }
    /// The height, from its level, that no foam reaches below.
    double foam_end() const { return foam_end_; }
    const glsl::WaterPass& uniforms() const { return uniforms_; }
    /// The uniforms for a rectangle, given from the pool's top left, and cut to the picture.
    glsl::WaterPass uniforms_over(Bounds sheet) const;
    void bind_profile() const { profile_.bind(glsl::profile_unit); }

    /// In the buffer of all pools' heights.
    std::size_t first_node() const { return first_node_; }
    std::size_t edge_count() const { return edge_count_; }
    /// The lowest and highest that the surface is in view, from its level.
    Range heights() const { return heights_; }
    double width() const { return width_; }
    /// How far its glow goes, from its top left. It stops where a neighbour's takes over.
    Bounds aura() const { return aura_; }

private:
    static constexpr int profile_texels = 2048;

    void make_profile(const Frame& frame, std::size_t index, const View& view, double left);

    const Look* look_ = nullptr;
    ArtStyle texture_style_;
    bool tiled_ = false;
    bool normals_ = false;
    bool coarse_ = false;
    double foam_end_ = 0;
    glsl::WaterPass uniforms_{};
    Bounds picture_;  ///< In the uniforms' coordinates.
    std::size_t first_node_ = 0;
    std::size_t edge_count_ = 0;
    Range heights_;
    double width_ = 0;
    Bounds aura_;
    std::vector<glsl::vec4> texels_;
    gl::Texture profile_{"profile", {profile_texels, 1}, GL_RGBA32F};
};

}  // namespace springwater
