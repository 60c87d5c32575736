#pragma once

#include <span>
#include <string_view>

#include "scene/table/parameter.h"

namespace springwater {

/// The parameter table: every section of a scene file, the top level first.
std::span<const Section> sections();

const Section& section(ItemKind kind);

inline Item item_of(ItemKind kind, std::size_t index = 0) {
    return {&section(kind), index};
}

const Parameter& parameter_of(const MemberId& member);

/// The row of a member: `parameter_of<&PoolDef::left>()`. A member of SourceDef has a row in each
/// kind of source, so ask the section for its Role.
template <auto Member>
const Parameter& parameter_of() {
    static const Parameter& row = parameter_of(member_id<Member>);
    return row;
}

/// For a key that the user typed. Ignores case. Null if there is none.
const Section* find_section(std::string_view key);

/// The things whose `pool` key names a pool.
std::vector<Item> aimed_items(const Scene& scene);

/// Null unless it is a body or a layer that is animated.
const Cels* cels_of(const Scene& scene, Item item);

/// A parameter that holds a picture.
struct PictureUse {
    Item item;
    const Parameter* parameter = nullptr;
    Picture picture;
    const Cels* cels = nullptr;  ///< If it is animated. They are the scene's, and last as it does.

    /// Its own file, and any others that it or its frames are read from.
    std::vector<Path> files() const;
};

std::vector<PictureUse> picture_uses(const Scene& scene);

/// The files that a scene is made from, each once: its pictures, and `others`, such as its own.
std::vector<Path> files_of(const Scene& scene, std::span<const Path> others = {});

/// What the parameter would be if the file left it out. For a pool's look, its material says.
Value default_value(const Scene& scene, Item item, const Parameter& parameter);

/// The parameter table as a Markdown page: docs/scene-keys.md.
std::string keys_reference();

}  // namespace springwater
