#pragma once

#include <vector>

#include "render/footprint.h"
#include "render/shore_view.h"

namespace springwater {

/// The members that a look sets alone.
glsl::WaterPass uniforms_of(const Look& look);

/// How far apart the parts of its crowns begin to flow together: see shaders/crown/field.glsl.
double softness_of(const PoolDef& pool, const View& view);

/// One pool as one picture sees it: the edges in view, and the uniforms and the profile that all
/// its passes share. Places are from the pool's left end, at its level.
class PoolView {
public:
    void update(const DrawContext& context, std::size_t index, const glsl::Surface& surface);
    /// Binds the profile and sets the uniforms, with `rect`, cut to the picture, for rect.vert.
    void bind(const DrawContext& context, Bounds rect = {}) const;
    /// Draws each strip of the world as that rectangle, with the program that is in use.
    void draw_strips(const DrawContext& context, const Footprint& footprint) const;

    /// Uses a program, in the variant for its shore.
    void use(const DrawContext& context, ProgramId program, glsl::Features variant = {}) const {
        variant.ground = features.ground;
        context.use(program, variant);
    }

    const Look* look = nullptr;
    std::optional<ShoreView> shore;
    PoolShape shape;
    glsl::Features features{};   ///< Of its liquid.
    std::size_t first_node = 0;  ///< In the buffer of all pools' heights.
    std::size_t edge_count = 0;
    Range heights;  ///< The lowest and highest that the surface is in view.
    double half_line = 0;
    float columns_end = 0;  ///< Below this, one rectangle stands in for the columns.
    double foam_end = 0;    ///< No foam reaches below this.
    Bounds aura;            ///< How far its glow goes. It stops where a neighbour's takes over.
    std::optional<Bounds> crowned;  ///< Where the field of its crowns is fresh, in the world.

private:
    void make_profile(const DrawContext& context, std::size_t index, double left);

    glsl::WaterPass uniforms_{};
    Bounds picture_;  ///< In the uniforms' coordinates.
    std::vector<glsl::vec4> texels_;
    gl::Texture profile_{"profile", {profile_texels, 1}, GL_RGBA32F};
};

}  // namespace springwater
