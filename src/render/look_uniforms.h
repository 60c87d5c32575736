#pragma once

#include "render/options.h"
#include "render/view.h"
#include "scene/scene.h"

/// What a look comes to in the water's shaders.
namespace springwater {

/// Whether a pattern of this size covers so many pixels that its soft parts can be worked out once
/// for every 4x4 of them.
inline bool is_large_in(const View& view, double size) {
    return view.shortcuts && 56 * view.pixel() <= size;
}

/// Those that a look and a view set alone.
glsl::Features features_of(const Look& look, const View& view);

/// The members that a look sets alone.
glsl::WaterPass uniforms_of(const Look& look);

/// How far apart the parts of its crowns begin to flow together: see shaders/crown/field.glsl.
double softness_of(const PoolDef& pool, const View& view);

}  // namespace springwater
