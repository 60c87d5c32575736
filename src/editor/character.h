#pragma once

#include "editor/workspace.h"

namespace springwater::ui {

enum class Pace : std::uint8_t { walk, run };

/// Adds a body that wades to and fro across the view for as long as the scene lasts, shin deep or
/// on the ground, and selects it. `body` gives it its name, its sprite and its animation.
void add_character(Workspace& workspace, BodyDef body, Pace pace, Camera view);

/// Has it play the first of its sheet's tags with one of `words` in its name, or else the first of
/// all. Earlier words are preferred.
void choose_tag(SpriteAnimation& animation, const Picture& picture,
                std::initializer_list<std::string_view> words);

}  // namespace springwater::ui
