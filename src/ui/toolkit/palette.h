#pragma once

#include "image/color.h"

/// The window's colours: cool and dark, so that the water is the brightest thing in it.
namespace springwater::ui::palette {

inline constexpr Color bar = rgb(0x11151c);
inline constexpr Color panel = rgb(0x181d26);
inline constexpr Color field = rgb(0x232a36);
inline constexpr Color hover = rgb(0x2f3949);
inline constexpr Color track = rgb(0x39445a);
inline constexpr Color text = rgb(0xe2e8f1);
inline constexpr Color muted = rgb(0x96a3b6);
inline constexpr Color accent = rgb(0x4cc2f1);
inline constexpr Color selected = rgb(0x235069);
inline constexpr Color warning = rgb(0xf3c062);
inline constexpr Color danger = rgb(0xff6b6b);
inline constexpr Color recording{danger.r, danger.g, danger.b, 114};
inline constexpr Color keyframe = rgb(0xffc857);

}  // namespace springwater::ui::palette
