#pragma once

#include <string>

#include "scene/table/parameter.h"

namespace springwater::ui {

/// How the window presents one section of a scene.
struct KindOfThing {
    std::string_view key;
    const char* name = "";
    const char* icon = "";
};

const KindOfThing& kind_of(const Section& section);

/// A thing's own name, or else its kind and its number.
std::string title_of(const Scene& scene, Item item);

}  // namespace springwater::ui
