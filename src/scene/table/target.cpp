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
        for (const Parameter& parameter : section.parameters) {
            keys.push_back(prefix + std::string(parameter.key));
        }
    }
    // A key that lacks its section, or has a selector in it, is judged by its last word.
    const std::string_view word = key.substr(key.rfind('.') + 1);
    std::vector<std::string_view> words;
    words.reserve(keys.size());
    for (const std::string_view known : keys) words.push_back(known.substr(known.rfind('.') + 1));
    const std::optional<std::size_t> nearest = nearest_word(word, words);
    throw InputError(fmt::format(
        "unknown key {}; {}", excerpt(key),
        nearest ? fmt::format("did you mean {}?", in_quotes(keys[*nearest]))
                : "keys look like seed, camera.width, pool.spread or pool.0.look.color"));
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
        if (const Parameter* const parameter = named->find(rest.substr(end + 1))) {
            return {named, rest.substr(0, end), parameter};
        }
    }
    unknown_key(key);
}

std::vector<Item> selected(const Scene& scene, const Target& target) {
    const Section& list = *target.section;
    std::vector<Item> all = list.items(scene);
    if (all.empty()) throw InputError(fmt::format("the scene has no {} to change", list.header()));
    if (!target.selector) return all;
    for (const Item item : all) {
        if (!target.selector->empty() && item.name(scene) == *target.selector) return {item};
    }
    for (const Item item : all) {
        if (std::to_string(item.index) == *target.selector) return {item};
    }
    throw InputError(fmt::format("there is no {} {}; use its name, or its number from 0 to {}",
                                 list.key, excerpt(*target.selector), all.size() - 1));
}

std::vector<Item> Selector::operator()(const Target& target) {
    if (!target.selector) return selected(scene_, target);
    auto& indices = indices_[target.section];
    if (indices.empty()) {
        for (const Item item : target.section->items(scene_)) {
            indices.emplace(std::to_string(item.index), item.index);
            if (std::string name = item.name(scene_); !name.empty())
                indices[std::move(name)] = item.index;
        }
    }
    const auto found = indices.find(*target.selector);
    if (found == indices.end()) return selected(scene_, target);
    return {{target.section, found->second}};
}

std::string key_for(const Scene& scene, Item item, const Parameter& parameter) {
    const Section& list = *item.section;
    if (list.key.empty()) return std::string(parameter.key);
    if (!list.list) return fmt::format("{}.{}", list.key, parameter.key);
    // A name such as "look" would be read as part of the key.
    std::string named = fmt::format("{}.{}.{}", list.key, item.name(scene), parameter.key);
    if (!item.name(scene).empty() && read_target(named).parameter == &parameter) return named;
    return fmt::format("{}.{}.{}", list.key, item.index, parameter.key);
}

}  // namespace springwater
