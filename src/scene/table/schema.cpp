#include "scene/table/schema.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/error.h"
#include "io/text.h"
#include "scene/table/builder.h"

namespace springwater {

const Cels* cels_of(const Scene& scene, Item item) {
    if (item.kind() == ItemKind::body)
        return scene.bodies[item.index].animation.cels(scene.bodies[item.index].sprite);
    if (item.kind() == ItemKind::layer)
        return scene.layers[item.index].animation.cels(scene.layers[item.index].image);
    return nullptr;
}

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

std::vector<Item> aimed_items(const Scene& scene) {
    std::vector<Item> aimed;
    for (const Section& list : sections()) {
        if (list.find(Role::pool) == nullptr) continue;
        std::ranges::copy_if(list.items(scene), std::back_inserter(aimed),
                             [&](Item item) { return !item.aim(scene).empty(); });
    }
    return aimed;
}

std::vector<Path> PictureUse::files() const {
    std::vector<Path> all{picture.path, picture.pixel_file};
    if (cels != nullptr) all.insert(all.end(), cels->files.begin(), cels->files.end());
    return all;
}

std::vector<PictureUse> picture_uses(const Scene& scene) {
    std::vector<PictureUse> uses;
    for (const Section& part : sections()) {
        for (const Parameter& parameter : part.parameters) {
            if (parameter.field.type != ValueType::picture) continue;
            for (const Item item : part.items(scene)) {
                if (auto picture = std::get<Picture>(item.get(scene, parameter)))
                    uses.push_back({item, &parameter, std::move(picture), cels_of(scene, item)});
            }
        }
    }
    return uses;
}

std::vector<Path> files_of(const Scene& scene, std::span<const Path> others) {
    std::set<Path> files(others.begin(), others.end());
    for (const PictureUse& use : picture_uses(scene)) {
        for (Path& file : use.files()) files.insert(std::move(file));
    }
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

std::string keys_reference() {
    std::string page =
        "# Scene keys\n\n"
        "Every key of a [scene file](scene-file.md). `springwater keys` prints this page from the "
        "parameter\ntable, and `./dev docs` saves it. A key with a dot is in a sub-table: "
        "`look.color` is `color` under\n`[pool.look]`. The look's defaults are those of the "
        "`water` material.\n";
    for (const Section& part : sections()) {
        page += fmt::format(
            "\n## {}\n\n{}\n\n| Key | Default | Allowed | Meaning |\n|---|---|---|---|\n",
            part.kind == ItemKind::world ? "Top level" : fmt::format("`{}`", part.header()),
            part.help);
        for (const Parameter& parameter : part.parameters) {
            std::string allowed =
                parameter.field.type == ValueType::color ? "a colour" : parameter.allowed();
            if (!parameter.unit.empty()) allowed += fmt::format(" ({})", parameter.unit);
            page += fmt::format("| `{}` | `{}` | {} | {} |\n", parameter.key,
                                parameter.spelled(default_value({}, {&part}, parameter)), allowed,
                                parameter.help);
        }
    }
    return page;
}

}  // namespace springwater
