#include "ui/panels/kinds.h"

#include <fmt/format.h>

#include <array>

#include "ui/toolkit/theme.h"

namespace springwater::ui {

const KindOfThing& kind_of(const Section& section) {
    static constexpr std::array<KindOfThing, 18> kinds{{{"", "World", "\uf0ac"},
                                                        {"camera", "Camera", "\uf03d"},
                                                        {"background", "Background", "\uf185"},
                                                        {"style", "Style", icon::brush},
                                                        {"mouse", "Mouse", "\uf25a"},
                                                        {"pool", "Pool", icon::drop},
                                                        {"splash", "Splash", "\uf069"},
                                                        {"body", "Body", icon::cube},
                                                        {"wave", "Wave", "\uf1fe"},
                                                        {"rain", "Rain", "\uf0c2"},
                                                        {"drip", "Drip", "\uf1fb"},
                                                        {"waterfall", "Waterfall", "\uf103"},
                                                        {"fountain", "Fountain", "\uf102"},
                                                        {"bubbles", "Bubbles", "\uf10c"},
                                                        {"layer", "Picture", "\uf03e"},
                                                        {"keyframe", "Keyframe", "\uf084"},
                                                        {"gesture", "Gesture", icon::hand},
                                                        {"export", "Export", icon::exported}}};
    const auto* const found = std::ranges::find(kinds, section.key, &KindOfThing::key);
    return found == kinds.end() ? kinds.front() : *found;
}

std::string title_of(const Scene& scene, Item item) {
    const char* const kind = kind_of(*item.section).name;
    if (!item.section->list) return kind;
    std::string name = item.name(scene);
    if (!name.empty()) return name;
    return item.section->size(scene) == 1 ? kind : fmt::format("{} {}", kind, item.index);
}

}  // namespace springwater::ui
