#include "scene/table/field.h"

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
Parameter effect(std::string_view key, Field field, std::string_view help) {
    return {.key = key, .field = field, .range = {0, 10}, .slider = Range{0, 2}, .help = help};
}

Parameter length_row(std::string_view key, Field field, Range slider, std::string_view help) {
    return {.key = key,
            .field = field,
            .unit = "units",
            .range = {slider.min / 10, slider.max * 100},
            .slider = slider,
            .scale = slider.min > 0 ? Scale::logarithmic : Scale::linear,
            .help = help};
}

std::vector<Parameter> material_rows() {
    return {
        {.key = "material",
         .field = material,
         .choices = material_names(),
         .always_saved = true,
         .help = "The starting values of the look, and the droplets' colour. plain is opaque and "
                 "unlit: it shows exactly the colours that it is given."},
        {.key = "look.color",
         .field = look<&Look::color>,
         .help = "The colour of the liquid at the surface."},
        {.key = "look.deep_color",
         .field = look<&Look::deep_color>,
         .help = "The colour of the liquid at the floor."},
        {.key = "look.opacity",
         .field = look<&Look::opacity>,
         .range = fraction,
         .help = "How much the liquid hides what is behind it, before absorption."},
        length_row("look.scale", look<&Look::scale>, {0.2, 5},
                   "The size of every pattern: foam, caustics, shafts, crust, fumes."),
        {.key = "look.texture",
         .field = look<&Look::texture>,
         .help = "A picture that fills the liquid in place of its two colours."},
        {.key = "look.texture_mapping",
         .field = look<&Look::texture_mapping>,
         .choices = {"tile", "quad"},
         .help = "tile repeats the texture in world units; quad stretches all of it over each "
                 "quad, as the tutorial does."},
        length_row("look.texture_size", look<&Look::texture_size>, {0.1, 30},
                   "The width of one tile of the texture."),
    };
}

std::vector<Parameter> depth_rows() {
    return {
        effect("look.absorption", look<&Look::absorption>,
               "How quickly what is in the liquid takes its colour and fades with depth."),
        effect("look.refraction", look<&Look::refraction>,
               "How much the waves bend what is seen through the liquid."),
        {.key = "look.reflection",
         .field = look<&Look::reflection>,
         .range = fraction,
         .help = "How strongly it mirrors what stands above it and behind it."},
        effect("look.sheen", look<&Look::sheen>, "Light that gathers just under the surface."),
        effect("look.shafts", look<&Look::shafts>,
               "Beams of light that slant down from the surface."),
        effect("look.caustics", look<&Look::caustics>, "The moving net of light that waves cast."),
        {.key = "look.light_angle",
         .field = look<&Look::light_angle>,
         .unit = "degrees",
         .range = {-60, 60},
         .help = "How far the light leans to the right as it goes down. It also picks the slopes "
                 "that shine."},
        effect("look.motes", look<&Look::motes>, "Specks that drift in the liquid."),
        {.key = "look.crust",
         .field = look<&Look::crust>,
         .range = fraction,
         .help = "How much has cooled into dark plates, as on lava."},
        {.key = "look.crust_color",
         .field = look<&Look::crust_color>,
         .help = "The colour of those plates."},
    };
}

std::vector<Parameter> line_rows() {
    return {
        {.key = "look.line_color",
         .field = look<&Look::line_color>,
         .help = "The colour of the line along the surface."},
        length_row("look.line_width", look<&Look::line_width>, {0, 0.5},
                   "The thickness of the line along the surface. 0 hides it."),
        {.key = "look.highlight",
         .field = look<&Look::highlight>,
         .range = fraction,
         .help = "How much the line answers to slope: full where it faces the light, thin and dim "
                 "where it does not."},
        effect("look.foam", look<&Look::foam>, "Foam that gathers where the surface is churned."),
        {.key = "look.foam_color",
         .field = look<&Look::foam_color>,
         .help = "The colour of the foam."},
        {.key = "look.foam_life",
         .field = look<&Look::foam_life>,
         .unit = "seconds",
         .range = {0.05, 60},
         .slider = Range{0.2, 10},
         .scale = Scale::logarithmic,
         .help = "How long foam takes to fade to about a third."},
        length_row("look.band", look<&Look::band>, {0, 2},
                   "The height of a band that shows the surface slightly from above. It is drawn 2 "
                   "behind the pool's z."),
    };
}

std::vector<Parameter> splash_look_rows() {
    return {
        {.key = "look.merge",
         .field = look<&Look::merge>,
         .range = {0, 3},
         .help = "How readily droplets flow into each other and into the surface. At 0 they stay "
                 "apart."},
        {.key = "look.mist",
         .field = look<&Look::mist>,
         .range = fraction,
         .help = "The share of droplets that are drawn as fine, separate points."},
        effect("look.bubbles", look<&Look::bubbles>, "Bubbles that trail a sinking body."),
    };
}

std::vector<Parameter> glow_rows() {
    return {
        effect("look.glow", look<&Look::glow>, "Light that the liquid casts around it."),
        {.key = "look.glow_color",
         .field = look<&Look::glow_color>,
         .help = "The colour of the glow, the embers and the fumes."},
        length_row("look.glow_reach", look<&Look::glow_reach>, {0.2, 6},
                   "How far they carry from the liquid."),
        effect("look.embers", look<&Look::embers>, "Sparks that rise from the surface."),
        effect("look.fumes", look<&Look::fumes>, "Vapour that curls up from the surface."),
    };
}

}  // namespace

void add_look_groups(Section& pool) {
    add_group(pool, "Material", material_rows(), Affects::look);
    add_group(pool, "Look: depths", depth_rows(), Affects::look);
    add_group(pool, "Look: surface", line_rows(), Affects::look);
    add_group(pool, "Look: splash", splash_look_rows(), Affects::look);
    add_group(pool, "Look: glow", glow_rows(), Affects::look);
    // Foam and a body's trail of bubbles are made tick by tick. A material sets them too.
    for (Parameter& row : pool.parameters) {
        if (row.is<&PoolDef::material, &Look::foam, &Look::foam_life, &Look::bubbles,
                   &Look::scale>())
            row.affects = Affects::motion;
    }
}

}  // namespace springwater::table
