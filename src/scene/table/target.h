#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "scene/table/parameter.h"

namespace springwater {

/// The parts of a key as --set and keyframes write it: `pool` . `1` . `look.color`.
struct Target {
    const Section* section = nullptr;
    std::optional<std::string_view> selector;  ///< A name or a number; none for every one.
    const Parameter* parameter = nullptr;
};

/// Throws InputError. The selector points into `key`.
Target read_target(std::string_view key);

/// Finds the things that targets mean. However many it is asked for, it looks through each of the
/// scene's lists only once.
class Selector {
public:
    explicit Selector(const Scene& scene) : scene_(scene) {}
    /// They are at least one. Throws InputError.
    std::vector<Item> operator()(const Target& target);

private:
    const Scene& scene_;
    std::map<ItemKind, std::map<std::string, std::size_t, std::less<>>> indices_;
};

/// The key that means this parameter of this thing alone.
std::string key_for(const Scene& scene, Item item, const Parameter& parameter);

}  // namespace springwater
