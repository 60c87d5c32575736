#include "scene/table/target.h"

#include <fmt/format.h>

#include "core/error.h"
#include "io/text.h"
#include "scene/table/schema.h"

namespace springwater {
namespace {

[[noreturn]] void unknown_key(std::string_view key) {
    const std::size_t dot = key.find('.');
    const Section* const named =
        dot == std::string_view::npos ? nullptr : find_section(key.substr(0, dot));
    std::vector<std::string> keys;
    for (const Section& section : sections()) {
        if (named != nullptr && named != &section) continue;
        const std::string prefix = section.key.empty() ? "" : fmt::format("{}.", section.key);
        for (const Parameter& parameter : section.parameters)
            keys.push_back(prefix + std::string(parameter.key));
    }
    // A key that lacks its section, or has a selector in it, is judged by its last word.
    const std::string_view word = key.substr(key.rfind('.') + 1);
    std::vector<std::string_view> words;
    words.reserve(keys.size());
    for (const std::string_view known : keys) words.push_back(known.substr(known.rfind('.') + 1));
    const std::optional<std::size_t> nearest = nearest_word(word, words);
    throw InputError("unknown key {}; {}", excerpt(key),
                     nearest
                         ? fmt::format("did you mean {}?", in_quotes(keys[*nearest]))
                         : "keys look like seed, camera.width, pool.spread or pool.0.look.color");
}

}  // namespace

Target read_target(std::string_view key) {
    const Section& top = section(ItemKind::world);
    if (const Parameter* const parameter = top.find(key)) return {&top, std::nullopt, parameter};
    const std::size_t dot = key.find('.');
    const Section* const named =
        dot == std::string_view::npos ? nullptr : find_section(key.substr(0, dot));
    if (named == nullptr) unknown_key(key);
    const std::string_view rest = key.substr(dot + 1);
    if (const Parameter* const parameter = named->find(rest))
        return {named, std::nullopt, parameter};
    // A name may hold dots, so the selector ends where a known key begins.
    for (std::size_t end = rest.find('.'); named->list && end != std::string_view::npos;
         end = rest.find('.', end + 1)) {
        if (const Parameter* const parameter = named->find(rest.substr(end + 1)))
            return {named, rest.substr(0, end), parameter};
    }
    unknown_key(key);
}

std::vector<Item> Selector::operator()(const Target& target) {
    const Section& list = *target.section;
    const std::size_t count = list.size(scene_);
    if (count == 0) throw InputError("the scene has no {} to change", list.header());
    if (!target.selector) return list.items(scene_);
    auto& indices = indices_[list.kind];
    if (indices.empty()) {
        for (const Item item : list.items(scene_)) indices.emplace(item.name(scene_), item.index);
        indices.erase("");
        // A name that is a number means its own thing.
        for (std::size_t index = 0; index < count; ++index)
            indices.emplace(std::to_string(index), index);
    }
    if (const auto found = indices.find(*target.selector); found != indices.end())
        return {{&list, found->second}};
    throw InputError("there is no {} {}; use its name, or its number from 0 to {}", list.key,
                     excerpt(*target.selector), count - 1);
}

std::string key_for(const Scene& scene, Item item, const Parameter& parameter) {
    const Section& list = *item.section;
    if (list.kind == ItemKind::world) return std::string(parameter.key);
    if (!list.list) return fmt::format("{}.{}", list.key, parameter.key);
    // A name such as "look" would be read as part of the key.
    std::string named = fmt::format("{}.{}.{}", list.key, item.name(scene), parameter.key);
    if (!item.name(scene).empty() && read_target(named).parameter == &parameter) return named;
    return fmt::format("{}.{}.{}", list.key, item.index, parameter.key);
}

}  // namespace springwater
