#pragma once

#include <string>

#include "scene/table/parameter.h"

/// What the editor calls things and their parameters.
namespace springwater::ui {

struct KindLabel {
    const char* name = "";
    const char* icon = "";       ///< A glyph of Fork Awesome.
    const char* lane = nullptr;  ///< Its row of the timeline, if it has a time.
};

KindLabel label_of(ItemKind kind);

/// "look.line_width" is "line width".
std::string label_of(const Parameter& parameter);

/// A thing's own name, or else its kind and its number.
std::string title_of(const Scene& scene, Item item);

/// Whether a parameter's key, heading, help or everyday words have every word of `search`.
bool matches(const Section& section, const Parameter& parameter, std::string_view search);

}  // namespace springwater::ui
