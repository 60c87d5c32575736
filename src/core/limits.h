#pragma once

#include <cstddef>

/// The most that Springwater accepts. Input past a limit is refused by name.
namespace springwater::limits {

inline constexpr std::size_t scene_bytes = std::size_t{16} << 20U;
// A scene that is saved within that size has fewer values and things than these.
inline constexpr std::size_t values = 1'500'000;
inline constexpr std::size_t things = 400'000;  ///< In one list.
inline constexpr std::size_t nesting = 16;
inline constexpr std::size_t pools = 64;
inline constexpr std::size_t nodes = 1'000'000;
inline constexpr std::size_t columns = 50'000;  ///< In one pool. A wider one gets wider columns.
inline constexpr int burst_droplets = 4'000'000;
inline constexpr std::size_t bodies = 2000;  ///< At once.
inline constexpr std::size_t bodies_in_all = 100'000;
inline constexpr std::size_t polygon_points = 256;
inline constexpr std::size_t gesture_points = 200'000;
inline constexpr std::size_t animated_values = 1'000'000;  ///< Keyframes, times what each sets.
inline constexpr double body_speed = 100;                  ///< Units per second.
inline constexpr std::size_t sources = 256;                ///< Of each kind.
inline constexpr double duration = 3600;                   ///< Seconds.
inline constexpr double coordinate = 1e7;
inline constexpr int image_side = 16'384;
inline constexpr std::size_t image_bytes = std::size_t{2000} << 20U;  ///< Of its file.
inline constexpr std::size_t frames = 4096;                           ///< Of one animation.
inline constexpr std::size_t frame_pixels = std::size_t{1} << 27U;  ///< Of all its frames together.
inline constexpr std::size_t palette_colors = 256;

}  // namespace springwater::limits
