#include "scene/table/schema.h"

#include <algorithm>
#include <set>

#include "core/error.h"
#include "io/text.h"
#include "scene/table/builder.h"

namespace springwater {

std::span<const Section> sections() {
    static const std::vector<Section> all = [] {
        using namespace table;
        Builder builder;
        // In the order of ItemKind.
        for (const auto add :
             {add_top_level, add_camera, add_background, add_style, add_mouse, add_pool, add_splash,
              add_body, add_sources, add_layer, add_keyframe, add_gesture, add_export})
            add(builder);
        return builder.sections;
    }();
    return all;
}

const Section& section(ItemKind kind) {
    return sections()[static_cast<std::size_t>(kind)];
}

const Parameter& parameter_of(const MemberId& member) {
    std::vector<const Parameter*> rows;
    for (const Section& part : sections()) {
        for (const Parameter& row : part.parameters) {
            if (row.field.member == &member) rows.push_back(&row);
        }
    }
    expect(rows.size() == 1, "a member with one row in the table");
    return *rows.front();
}

const Section* find_section(std::string_view key) {
    const std::span<const Section> all = sections();
    const auto found = std::ranges::find_if(
        all, [&](const Section& candidate) { return same_word(candidate.key, key); });
    return found == all.end() ? nullptr : &*found;
}

const Section& section(std::string_view key) {
    const Section* const found = find_section(key);
    if (found == nullptr) broken_contract("a section that is in the table");
    return *found;
}

std::vector<PoolReference> pool_references(const Scene& scene) {
    std::vector<PoolReference> references;
    for (const Section& list : sections()) {
        const Parameter* const key = list.find(Role::pool);
        if (key == nullptr) continue;
        for (const Item item : list.items(scene)) {
            std::string name = std::get<std::string>(item.get(scene, *key));
            if (!name.empty()) references.push_back({item, std::move(name)});
        }
    }
    return references;
}

std::vector<PictureUse> picture_uses(const Scene& scene) {
    std::vector<PictureUse> uses;
    for (const Section& part : sections()) {
        for (const Parameter& parameter : part.parameters) {
            if (parameter.field.type != ValueType::picture) continue;
            for (const Item item : part.items(scene)) {
                if (auto picture = std::get<Picture>(item.get(scene, parameter)))
                    uses.push_back({item, &parameter, std::move(picture)});
            }
        }
    }
    return uses;
}

std::vector<Path> files_of(const Scene& scene, std::span<const Path> others) {
    std::set<Path> files(others.begin(), others.end());
    for (const PictureUse& use : picture_uses(scene)) files.insert(use.picture.path);
    return {files.begin(), files.end()};
}

Value default_value(const Scene& scene, Item item, const Parameter& parameter) {
    if (item.kind() == ItemKind::pool && !parameter.is<&PoolDef::material>()) {
        Scene dressed;
        dressed.pools[0].apply_material(scene.pools[item.index].material);
        return parameter.field.get(dressed, 0);
    }
    static const Scene one_of_each = [] {
        Scene blank;
        for (const Section& part : sections()) {
            if (part.size(blank) == 0) part.list->append(blank);
        }
        return blank;
    }();
    return parameter.field.get(one_of_each, 0);
}

}  // namespace springwater
