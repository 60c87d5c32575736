#include "scene/table/builder.h"

namespace springwater::table {
namespace {

template <auto Member>
constexpr Field look = field<&Scene::pools, &PoolDef::look, Member>;

constexpr Field material{.type = ValueType::choice,
                         .member = &member_id<&PoolDef::material>,
                         .get = field<&Scene::pools, &PoolDef::material>.get,
                         .set = [](Scene& scene, std::size_t item, const Value& value) {
                             scene.pools.at(item).apply_material(from_value<Material>(value));
                         }};

/// An effect's strength: 0 turns it off, and 1 is plenty.
constexpr Traits effect{.range = {0, 10}, .slider = linear(0, 2)};

/// It may go well past its slider, each way.
Traits distance(double min, double max) {
    return {.unit = "units",
            .range = {min / 10, max * 100},
            .slider = min > 0 ? logarithmic(min, max) : linear(min, max)};
}

}  // namespace

void add_look(Builder& table) {
    table.begin_group("Material", Affects::look);
    table.add("material", material, {.choices = material_names(), .always_saved = true},
              "The starting values of the look, and the droplets' colour. plain is opaque and "
              "unlit: it shows exactly the colours that it is given.");
    table.add("look.color", look<&Look::color>, "The colour of the liquid at the surface.");
    table.add("look.deep_color", look<&Look::deep_color>, "The colour of the liquid at the floor.");
    table.add("look.opacity", look<&Look::opacity>, {.range = fraction},
              "How much the liquid hides what is behind it, before absorption.");
    table.add("look.scale", look<&Look::scale>, distance(0.2, 5),
              "The size of every pattern: foam, caustics, shafts, crust, fumes.");
    table.add("look.texture", look<&Look::texture>,
              "A picture that fills the liquid in place of its two colours.");
    table.add("look.texture_mapping", look<&Look::texture_mapping>, {.choices = {"tile", "quad"}},
              "tile repeats the texture in world units; quad stretches all of it over each quad, "
              "as the tutorial does.");
    table.add("look.texture_size", look<&Look::texture_size>, distance(0.1, 30),
              "The width of one tile of the texture.");

    table.begin_group("Look: depths", Affects::look);
    table.add("look.absorption", look<&Look::absorption>, effect,
              "How quickly what is in the liquid takes its colour and fades with depth.");
    table.add("look.refraction", look<&Look::refraction>, effect,
              "How much the waves bend what is seen through the liquid.");
    table.add("look.reflection", look<&Look::reflection>, {.range = fraction},
              "How strongly it mirrors what stands above it and behind it.");
    table.add("look.sheen", look<&Look::sheen>, effect,
              "Light that gathers just under the surface.");
    table.add("look.shafts", look<&Look::shafts>, effect,
              "Beams of light that slant down from the surface.");
    table.add("look.caustics", look<&Look::caustics>, effect,
              "The moving net of light that waves cast.");
    table.add("look.light_angle", look<&Look::light_angle>, {.unit = "degrees", .range = {-60, 60}},
              "How far the light leans to the right as it goes down. It also picks the slopes that "
              "shine.");
    table.add("look.motes", look<&Look::motes>, effect, "Specks that drift in the liquid.");
    table.add("look.crust", look<&Look::crust>, {.range = fraction},
              "How much has cooled into dark plates, as on lava.");
    table.add("look.crust_color", look<&Look::crust_color>, "The colour of those plates.");

    table.begin_group("Look: surface", Affects::look);
    table.add("look.line_color", look<&Look::line_color>,
              "The colour of the line along the surface.");
    table.add("look.line_width", look<&Look::line_width>, distance(0, 0.5),
              "The thickness of the line along the surface. 0 hides it.");
    table.add("look.highlight", look<&Look::highlight>, {.range = fraction},
              "How much the line answers to slope: full where it faces the light, thin and dim "
              "where it does not.");
    table.add("look.foam", look<&Look::foam>, effect,
              "Foam that gathers where the surface is churned.");
    table.add("look.foam_color", look<&Look::foam_color>, "The colour of the foam.");
    table.add("look.foam_life", look<&Look::foam_life>,
              {.unit = "seconds", .range = {0.05, 60}, .slider = logarithmic(0.2, 10)},
              "How long foam takes to fade to about a third.");
    table.add("look.band", look<&Look::band>, distance(0, 2),
              "The height of a band that shows the surface slightly from above. It is drawn 2 "
              "behind the pool's z.");

    table.begin_group("Look: splash", Affects::look);
    table.add(
        "look.merge", look<&Look::merge>, {.range = {0, 3}},
        "How readily droplets flow into each other and into the surface. At 0 they stay apart.");
    table.add("look.mist", look<&Look::mist>, {.range = fraction},
              "The share of droplets that are drawn as fine, separate points.");
    table.add("look.bubbles", look<&Look::bubbles>, effect, "Bubbles that trail a sinking body.");

    table.begin_group("Look: glow", Affects::look);
    table.add("look.glow", look<&Look::glow>, effect, "Light that the liquid casts around it.");
    table.add("look.glow_color", look<&Look::glow_color>,
              "The colour of the glow, the embers and the fumes.");
    table.add("look.glow_reach", look<&Look::glow_reach>, distance(0.2, 6),
              "How far they carry from the liquid.");
    table.add("look.embers", look<&Look::embers>, effect, "Sparks that rise from the surface.");
    table.add("look.fumes", look<&Look::fumes>, effect, "Vapour that curls up from the surface.");

    // Foam and a body's trail of bubbles are made tick by tick. A material sets them too.
    for (Parameter& row : table.sections.back().parameters) {
        if (row.is<&PoolDef::material, &Look::foam, &Look::foam_life, &Look::bubbles,
                   &Look::scale>())
            row.affects = Affects::motion;
    }
}

}  // namespace springwater::table
