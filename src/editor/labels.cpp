#include "editor/labels.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "core/error.h"
#include "editor/everyday_words.h"
#include "io/text.h"

namespace springwater::ui {

KindLabel label_of(ItemKind kind) {
    switch (kind) {
        case ItemKind::world: return {"World", "\uf0ac"};
        case ItemKind::camera: return {"Camera", "\uf03d"};
        case ItemKind::background: return {"Background", "\uf185"};
        case ItemKind::style: return {"Style", "\uf1fc"};
        case ItemKind::mouse: return {"Mouse", "\uf25a"};
        case ItemKind::pool: return {"Pool", "\uf043"};
        case ItemKind::splash: return {"Splash", "\uf069", "Splashes"};
        case ItemKind::body: return {"Body", "\uf1b2", "Bodies"};
        case ItemKind::wave: return {"Wave", "\uf1fe"};
        case ItemKind::rain: return {"Rain", "\uf0c2", "Sources"};
        case ItemKind::drip: return {"Drip", "\uf1fb", "Sources"};
        case ItemKind::waterfall: return {"Waterfall", "\uf103", "Sources"};
        case ItemKind::fountain: return {"Fountain", "\uf102", "Sources"};
        case ItemKind::bubbles: return {"Bubbles", "\uf10c", "Sources"};
        case ItemKind::drain: return {"Drain", "\uf0b0", "Sources"};
        case ItemKind::layer: return {"Picture", "\uf03e"};
        case ItemKind::keyframe: return {"Keyframe", "\uf084", "Keyframes"};
        case ItemKind::gesture: return {"Gesture", "\uf256", "Gestures"};
        case ItemKind::exported: return {"Export", "\uf093"};
    }
    broken_contract("a kind of thing");
}

std::string label_of(const Parameter& parameter) {
    std::string label(parameter.last_word());
    std::ranges::replace(label, '_', ' ');
    return label;
}

std::string title_of(const Scene& scene, Item item) {
    const char* const kind = label_of(item.kind()).name;
    if (!item.section->list) return kind;
    std::string name = item.name(scene);
    if (!name.empty()) return name;
    return item.section->size(scene) == 1 ? kind : fmt::format("{} {}", kind, item.index);
}

bool matches(const Section& section, const Parameter& parameter, std::string_view search) {
    const std::string known =
        lowered(fmt::format("{} {} {} {} {}", label_of(section.kind).name, parameter.key,
                            label_of(parameter), parameter.group, parameter.help));
    std::istringstream words(lowered(search));
    for (std::string word; words >> word;) {
        if (known.find(word) == std::string::npos && !is_everyday_word_for(parameter, word))
            return false;
    }
    return !parameter.is<&Scene::format>() && section.kind != ItemKind::exported;
}

}  // namespace springwater::ui
