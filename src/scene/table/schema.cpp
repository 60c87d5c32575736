#include "scene/table/schema.h"

#include <algorithm>
#include <set>

#include "core/error.h"
#include "io/text.h"
#include "scene/table/field.h"

namespace springwater {
namespace table {
namespace {

Section top_level() {
    Section section{.kind = ItemKind::world, .help = "Keys that come before any section."};
    add_group(section, "File",
              {{.key = "format",
                .field = field<&Scene::format>,
                .affects = Affects::look,
                .range = {1, scene_format},
                .always_saved = true,
                .steady = true,
                .help = "The version of the file format."}});
    add_group(
        section, "World",
        {{.key = "seed",
          .field = field<&Scene::seed>,
          .range = {0, 4'294'967'295},
          .slider = Range{0, 100},
          .always_saved = true,
          .steady = true,
          .help = "Picks the random numbers. Another seed is another take of the same scene."},
         {.key = "tick_rate",
          .field = field<&Scene::tick_rate>,
          .unit = "ticks per second",
          .range = {1, 1000},
          .slider = Range{10, 240},
          .scale = Scale::logarithmic,
          .always_saved = true,
          .steady = true,
          .help = "How often the water is stepped. The constants are per tick, so a higher rate "
                  "is faster water."},
         {.key = "duration",
          .field = field<&Scene::duration>,
          .unit = "seconds",
          .range = {0.001, limits::duration},
          .slider = Range{0.5, 60},
          .scale = Scale::logarithmic,
          .always_saved = true,
          .steady = true,
          .help = "The length of a render that is given no end."},
         {.key = "gravity",
          .field = field<&Scene::gravity>,
          .unit = "units/s²",
          .range = {0, 200},
          .slider = Range{0, 40},
          .help = "The pull on bodies, drips, waterfalls and fountains. Spray has its own."},
         {.key = "time_scale",
          .field = field<&Scene::time_scale>,
          .affects = Affects::look,
          .range = {0.001, 1000},
          .slider = Range{0.05, 4},
          .scale = Scale::logarithmic,
          .help = "How fast the scene is shown; 0.25 is slow motion. The physics is unchanged. "
                  "Give it keyframes for a ramp."}});
    return section;
}

Section camera() {
    Section section{.kind = ItemKind::camera,
                    .key = "camera",
                    .help = "What a render shows.",
                    .affects = Affects::look};
    add_group(section, "Camera",
              {{.key = "center",
                .field = field<&Scene::camera, &CameraDef::center>,
                .unit = "units",
                .range = anywhere,
                .help = "The middle of the picture. Automatic: frames the pools and their spray."},
               {.key = "width",
                .field = field<&Scene::camera, &CameraDef::width>,
                .unit = "units",
                .range = {0.01, 4 * limits::coordinate},
                .slider = Range{1, 200},
                .scale = Scale::logarithmic,
                .help = "How much of the world fits across the picture. Automatic: frames the "
                        "pools and their spray."}});
    return section;
}

Section mouse() {
    Section section{.kind = ItemKind::mouse,
                    .key = "mouse",
                    .help = "What a click on the picture does, in the window.",
                    .affects = Affects::look,
                    .animates = false};
    add_group(
        section, "Mouse",
        {{.key = "tool",
          .field = field<&Scene::mouse, &MouseDef::tool>,
          .choices = {"splash", "drop", "grab", "delete"},
          .help = "The tool that the scene opens with."},
         {.key = "drop",
          .field = field<&Scene::mouse, &MouseDef::drop>,
          .choices = {"crate", "ball", "plank", "rock", "brick"},
          .help = "What the drop tool drops. A brick is the tutorial's, and lasts 1.4 seconds."},
         {.key = "strength",
          .field = field<&Scene::mouse, &MouseDef::strength>,
          .unit = "units per tick",
          .range = {0.001, 1000},
          .slider = Range{0.02, 5},
          .scale = Scale::logarithmic,
          .help = "How hard a click hits the water."},
         {.key = "width",
          .field = field<&Scene::mouse, &MouseDef::width>,
          .unit = "units",
          .range = {0.001, 1000},
          .slider = Range{0.05, 5},
          .scale = Scale::logarithmic,
          .help = "How much of the surface a click or a drag covers."}});
    return section;
}

template <auto... Members>
constexpr Field splash = field<&Scene::splashes, Members...>;

Section splashes() {
    Section section{.kind = ItemKind::splash,
                    .key = "splash",
                    .help = "One hit on the surface, at a set time.",
                    .list = list_of<&Scene::splashes>,
                    .animates = false};
    add_group(
        section, "Splashes",
        {name_row(splash<&SplashDef::name>),
         always_saved(time_row(splash<&SplashDef::time>, "When it hits.")),
         {.key = "x",
          .field = splash<&SplashDef::push, &Splash::x>,
          .unit = "units",
          .range = {-limits::coordinate, 3 * limits::coordinate},
          .slider = Range{-15, 15},
          .always_saved = true,
          .help = "Where it hits."},
         {.key = "velocity",
          .field = splash<&SplashDef::push, &Splash::velocity>,
          .unit = "units per tick",
          .range = {-1000, 1000},
          .slider = Range{-3, 3},
          .always_saved = true,
          .help = "How hard it hits. Negative pushes down."},
         {.key = "width",
          .field = splash<&SplashDef::push, &Splash::width>,
          .unit = "units",
          .range = {0.001, 2 * limits::coordinate},
          .slider = Range{0.05, 10},
          .scale = Scale::logarithmic,
          .help = "How much of the surface it covers. Automatic: 1 / reference_density, which is "
                  "0.2 by default."},
         {.key = "mass",
          .field = splash<&SplashDef::push, &Splash::mass>,
          .range = {0, 1e6},
          .slider = Range{0, 10},
          .scale = Scale::cubic,
          .help = "The mass behind it, for a pool whose impact is momentum. A square unit of "
                  "water weighs 1."},
         pool_row(splash<&SplashDef::pool>,
                  "The name of the one pool to hit. Empty: every pool under x."),
         {.key = "droplets",
          .field = splash<&SplashDef::droplets>,
          .range = {0, limits::burst_droplets},
          .slider = Range{0, 100'000},
          .scale = Scale::cubic,
          .help = "An exact number of droplets. Automatic: as the pool's rule says."}});
    return section;
}

}  // namespace
}  // namespace table

std::span<const Section> sections() {
    static const std::vector<Section> all = [] {
        std::vector<Section> parts{
            table::top_level(),     table::camera(),      table::background_section(),
            table::style_section(), table::mouse(),       table::pool_section(),
            table::splashes(),      table::body_section()};
        std::ranges::move(table::source_sections(), std::back_inserter(parts));
        parts.push_back(table::layer_section());
        parts.push_back(table::keyframe_section());
        parts.push_back(table::gesture_section());
        parts.push_back(table::export_section());
        return parts;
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
