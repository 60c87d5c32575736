#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/limits.h"
#include "scene/scene.h"
#include "scene/table/value.h"

namespace springwater {

/// The kinds of thing in a scene: one for each section of its file, in the file's order. Switch
/// over it with no default, so that the compiler finds each place that a new kind needs.
enum class ItemKind : std::uint8_t {
    world,  ///< The top level.
    camera,
    background,
    style,
    mouse,
    pool,
    splash,
    body,
    wave,
    rain,
    drip,
    waterfall,
    fountain,
    bubbles,
    drain,
    layer,
    keyframe,
    gesture,
    exported,
};

/// What a parameter is for, where several kinds of thing each have such a one.
enum class Role : std::uint8_t {
    none,
    name,
    position,
    time,      ///< When the thing begins.
    duration,  ///< How long it lasts.
    pool,      ///< The name of the one pool that it acts on.
};

/// What changes when a parameter does. After a change to the look alone, every tick is as it was.
enum class Affects : std::uint8_t { motion, look };

enum class ValueType : std::uint8_t {
    flag,
    whole,
    number,
    point,
    points,
    color,
    colors,
    choice,
    text,
    picture,
    blend,  ///< A number, a point or a colour: what a keyframe holds.
};

/// How a slider's length is shared among its values.
enum class Scale : std::uint8_t {
    linear,
    cubic,        ///< Fine near zero, which it includes.
    logarithmic,  ///< Equal ratios take equal lengths.
};

struct Slider {
    Range range;
    Scale scale = Scale::linear;
};

/// Stands for one data member, by its address: `&member_id<&PoolDef::left>`.
struct MemberId {};
template <auto Member>
inline constexpr MemberId member_id;

/// Reads and writes one member of a Scene. `item` says which pool or splash, if it is in a list.
/// field.h makes these from member pointers.
struct Field {
    ValueType type = ValueType::number;
    const MemberId* member = nullptr;
    bool optional = false;  ///< Whether it can be Automatic.
    Value (*get)(const Scene& scene, std::size_t item) = nullptr;
    void (*set)(Scene& scene, std::size_t item, const Value& value) = nullptr;
};

/// What a row of the table may say besides its key, its member and its help.
struct Traits {
    Role role = Role::none;
    Affects affects = Affects::motion;
    std::string_view unit;
    Range range;    ///< The numbers allowed.
    Slider slider;  ///< The useful part of `range`. A row that gives none gets all of it.
    std::vector<std::string_view> choices;  ///< In the order of the enum.
    bool always_saved = false;              ///< Written to a file even at its default.
    bool steady = false;  ///< It takes no keyframes, though its type and its section would.
    std::size_t most_points = limits::polygon_points;
    /// If given, whether it has any effect, as the thing's other values stand.
    bool (*applies)(const Scene& scene, std::size_t item) = nullptr;
};

/// One row of the table that drives loading, saving, --set, the panel and the reference page.
/// Its default is the member's own initialiser.
struct Parameter : Traits {
    std::string_view key;  ///< Within its section: "spread", "look.color".
    Field field;
    std::string_view help;
    std::string_view group;  ///< The heading that the panel shows it under.

    /// The table within its section that it is written in, if any: "look", of "look.color".
    std::string_view sub_table() const {
        return last_word() == key ? "" : key.substr(0, key.rfind('.'));
    }
    /// The rest of its key.
    std::string_view last_word() const { return key.substr(key.rfind('.') + 1); }
    /// Whether it is the row of one of these members: `is<&BodyDef::position, &BodyDef::angle>()`.
    template <auto... Members>
    bool is() const {
        return ((field.member == &member_id<Members>) || ...);
    }
    /// What it takes, to follow "must be": "a number from 0 to 1".
    std::string allowed() const;
    bool allows(const Value& value) const;
    /// The value as a scene file spells it. A picture's path is given from `folder`.
    std::string spelled(const Value& value, const Path& folder = {}) const;
};

/// Resizes one of the scene's lists.
struct ListAccess {
    std::size_t (*size)(const Scene& scene) = nullptr;
    void (*append)(Scene& scene) = nullptr;
    void (*erase)(Scene& scene, std::span<const std::size_t> items) = nullptr;  ///< In order.
};

struct Item;

/// The top level of a scene file, one [table], or one [[list]] of things.
struct Section {
    ItemKind kind = ItemKind::world;
    std::string_view key;  ///< Empty for the top level.
    std::string_view help;
    Affects affects = Affects::motion;  ///< What its rows affect, unless they say that it is less.
    std::optional<ListAccess> list;
    std::size_t most_items = limits::things;
    bool animates = true;  ///< Whether its numbers, points and colours take keyframes.
    /// Loading applies them in this order, so a material comes before what overrides it.
    std::vector<Parameter> parameters;

    std::size_t size(const Scene& scene) const { return list ? list->size(scene) : 1; }
    std::vector<Item> items(const Scene& scene) const;
    /// Null if things of this kind have no such parameter.
    const Parameter* find(Role role) const;
    /// One that the caller knows is there.
    const Parameter& at(Role role) const;
    /// For a key that the user typed. Ignores case, underscores and hyphens.
    const Parameter* find(std::string_view name) const;
    bool takes_keyframes(const Parameter& parameter) const;
    /// "[[pool]]", "[pool.look]", "[camera]" or "the top level".
    std::string header(std::string_view sub_table = {}) const;
};

/// One thing in a scene: a pool, a splash, the camera, or the top level.
struct Item {
    const Section* section = nullptr;
    std::size_t index = 0;

    ItemKind kind() const { return section->kind; }
    /// An Item is only a place in a list, and can outlast its thing.
    bool exists(const Scene& scene) const { return index < section->size(scene); }
    Value get(const Scene& scene, const Parameter& parameter) const {
        return parameter.field.get(scene, index);
    }
    void set(Scene& scene, const Parameter& parameter, const Value& value) const {
        parameter.field.set(scene, index, value);
    }
    bool uses(const Scene& scene, const Parameter& parameter) const {
        return parameter.applies == nullptr || parameter.applies(scene, index);
    }
    /// Empty if it has none.
    std::string name(const Scene& scene) const;
    /// The name in its `pool` key, which its kind must have.
    std::string aim(const Scene& scene) const {
        return std::get<std::string>(get(scene, section->at(Role::pool)));
    }
    /// `pool "moat"`, or `pool 2` if it has no name.
    std::string label(const Scene& scene) const;
    bool operator==(const Item&) const = default;
};

}  // namespace springwater
