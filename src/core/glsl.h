#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <cmath>
#include <cstdint>

#include "core/geometry.h"

/// The files in shaders/shared compile as both GLSL and C++. They are included in this namespace,
/// which gives them the GLSL names that they use.
namespace springwater::glsl {

using uint = std::uint32_t;
using glm::clamp, glm::max, glm::min, glm::mix;
using glm::ivec2, glm::ivec4, glm::uvec2, glm::uvec4, glm::vec2, glm::vec4;
using std::abs, std::cos, std::exp, std::pow, std::sin, std::sqrt;

#include "shared/hash.glsl"
#include "shared/place.glsl"

inline Place place_of(Vec2 point) {
    const Vec2 whole = glm::floor(point);
    return {ivec2(whole), vec2(point - whole)};
}

}  // namespace springwater::glsl
