#include "scene/table/field.h"

namespace springwater::table {
namespace {

template <auto... Members>
constexpr Field pool = field<&Scene::pools, Members...>;
template <auto Member>
constexpr Field springs = pool<&PoolDef::springs, Member>;
template <auto Member>
constexpr Field droplets = pool<&PoolDef::droplets, Member>;

std::vector<Parameter> water_rows() {
    return {
        {.key = "springconstant",
         .field = springs<&SpringSettings::springconstant>,
         .range = fraction,
         .scale = Scale::cubic,
         .always_saved = true,
         .help = "How hard the surface is pulled back to its level. Low is a slow, heavy swell; "
                 "high is a quick shiver."},
        {.key = "damping",
         .field = springs<&SpringSettings::damping>,
         .range = fraction,
         .scale = Scale::cubic,
         .always_saved = true,
         .help = "How quickly the motion dies away. Low rings on like water; high settles like "
                 "syrup."},
        {.key = "spread",
         .field = springs<&SpringSettings::spread>,
         .range = fraction,
         .scale = Scale::cubic,
         .always_saved = true,
         .help = "How strongly each point drags its neighbours along. More makes waves wider and "
                 "faster."},
        {.key = "node_density",
         .field = springs<&SpringSettings::node_density>,
         .unit = "nodes per unit",
         .range = {0.5, 200},
         .scale = Scale::logarithmic,
         .always_saved = true,
         .steady = true,
         .help = "How many points make up the surface. More is smoother; the motion stays the "
                 "same."},
    };
}

std::vector<Parameter> solver_rows() {
    return {
        {.key = "integrator",
         .field = springs<&SpringSettings::integrator>,
         .choices = {"euler", "verlet"},
         .always_saved = true,
         .help = "How a tick is worked out. euler is the tutorial's, and needs more damping than "
                 "springconstant; verlet takes any damping."},
        {.key = "impact",
         .field = springs<&SpringSettings::impact>,
         .choices = {"add", "set", "momentum"},
         .help = "What a splash does to the surface's speed: adds to it, replaces it, or shares "
                 "its momentum by mass."},
        {.key = "passes",
         .field = springs<&SpringSettings::passes>,
         .range = {1, 32},
         .help = "How many times in a tick each point drags its neighbours. More carries waves "
                 "further."},
        {.key = "reference_density",
         .field = springs<&SpringSettings::reference_density>,
         .unit = "nodes per unit",
         .range = {0.5, 200},
         .scale = Scale::logarithmic,
         .steady = true,
         .help = "The node density at which the constants are stated. To match a game that runs "
                 "the plain loop, set both densities to the game's."},
    };
}

std::vector<Parameter> place_rows() {
    return {
        name_row(pool<&PoolDef::name>, "What other things, and --set, call this pool."),
        always_saved(coordinate_row("left", pool<&PoolDef::left>, 30, "Where the left end is.")),
        {.key = "width",
         .field = pool<&PoolDef::width>,
         .unit = "units",
         .range = {0.2, 2 * limits::coordinate},
         .slider = Range{0.2, 100},
         .scale = Scale::logarithmic,
         .always_saved = true,
         .help = "The distance from the left end to the right."},
        always_saved(
            coordinate_row("top", pool<&PoolDef::top>, 15, "The level of the surface at rest.")),
        always_saved(coordinate_row("bottom", pool<&PoolDef::bottom>, 15,
                                    "The level of the floor. It must be below the top.")),
        z_row("z", pool<&PoolDef::z>, "The drawing order. Smaller is nearer."),
    };
}

std::vector<Parameter> surface_rows() {
    return {
        {.key = "wind",
         .field = pool<&PoolDef::wind>,
         .unit = "units per second",
         .range = {-30, 30},
         .slider = Range{-15, 15},
         .help = "Raises ambient waves that travel to the right, or the left if negative. 2 is a "
                 "breeze and 12 a storm."},
        {.key = "ends",
         .field = springs<&SpringSettings::ends>,
         .choices = {"reflecting", "fixed", "absorbing", "wrapping"},
         .help = "What a wave does at an end: comes back, comes back upside down from a pinned "
                 "end, rolls out into open water, or comes in at the other end."},
    };
}

std::vector<Parameter> floating_rows() {
    return {
        {.key = "body_rule",
         .field = pool<&PoolDef::body_rule>,
         .choices = {"momentum", "article"},
         .help = "How a body splashes. momentum shares its motion with the water that it meets; "
                 "article is the tutorial's vy * mass / 40."},
        {.key = "liquid_density",
         .field = pool<&PoolDef::liquid_density>,
         .range = {0, 1000},
         .slider = Range{0, 5},
         .help = "The liquid's mass for each square unit. At 0, bodies pass through it untouched."},
        {.key = "drag",
         .field = pool<&PoolDef::drag>,
         .unit = "per second",
         .range = {0, 100},
         .slider = Range{0, 30},
         .scale = Scale::cubic,
         .help = "How strongly the liquid slows the bodies in it, and their turning."},
        {.key = "current",
         .field = pool<&PoolDef::current>,
         .unit = "units per second",
         .range = {-50, 50},
         .slider = Range{-5, 5},
         .help = "Carries bodies and bubbles to the right, or the left if negative."},
        {.key = "floor",
         .field = pool<&PoolDef::floor>,
         .help = "Bodies cannot sink through the bottom."},
        {.key = "walls",
         .field = pool<&PoolDef::walls>,
         .help = "Bodies cannot drift out at the ends. They can still be thrown in."},
    };
}

std::vector<Parameter> droplet_rows() {
    return {
        {.key = "droplets.rule",
         .field = droplets<&DropletSettings::rule>,
         .choices = {"strength", "article"},
         .help = "strength throws more and faster droplets for a harder hit; article throws the "
                 "tutorial's fixed burst at the middle of the pool."},
        {.key = "droplets.amount",
         .field = droplets<&DropletSettings::amount>,
         .range = {0, 100'000},
         .slider = Range{0, 100},
         .scale = Scale::cubic,
         .help = "Multiplies the number of droplets that a splash throws. 0 throws none."},
        {.key = "droplets.size",
         .field = droplets<&DropletSettings::size>,
         .unit = "units",
         .range = {0.001, 10},
         .slider = Range{0.01, 1},
         .scale = Scale::logarithmic,
         .help = "The width of a typical droplet."},
        {.key = "droplets.speed",
         .field = droplets<&DropletSettings::speed>,
         .range = {0, 100},
         .slider = Range{0, 3},
         .help = "Multiplies the speed at which droplets leave."},
        {.key = "droplets.aim",
         .field = droplets<&DropletSettings::aim>,
         .unit = "degrees",
         .range = {-90, 90},
         .help = "Leans the spray to the right, or to the left if negative."},
        {.key = "droplets.angle_spread",
         .field = droplets<&DropletSettings::angle_spread>,
         .unit = "degrees",
         .range = {0, 90},
         .help = "How far droplets stray to each side of the aim."},
        {.key = "droplets.gravity",
         .field = droplets<&DropletSettings::gravity>,
         .unit = "units/s²",
         .range = {0, 1000},
         .slider = Range{0, 40},
         .help = "How hard droplets are pulled down."},
        {.key = "droplets.drag",
         .field = droplets<&DropletSettings::drag>,
         .unit = "per second",
         .range = {0, 50},
         .slider = Range{0, 10},
         .scale = Scale::cubic,
         .help = "How quickly the air slows droplets. High values hang like mist."},
        {.key = "droplets.ripple",
         .field = droplets<&DropletSettings::ripple>,
         .range = {0, 10},
         .slider = Range{0, 4},
         .help = "How strongly landing droplets disturb the surface. They throw no more spray."},
        {.key = "droplets.color",
         .field = droplets<&DropletSettings::color>,
         .affects = Affects::look,
         .help = "The colour of the droplets."},
        {.key = "droplets.sprite",
         .field = droplets<&DropletSettings::sprite>,
         .affects = Affects::look,
         .help = "A picture to draw for each droplet, its top leading. Sprites do not merge."},
        {.key = "droplets.stretch",
         .field = droplets<&DropletSettings::stretch>,
         .affects = Affects::look,
         .unit = "seconds",
         .range = {0, 0.5},
         .slider = Range{0, 0.1},
         .help = "Draws each droplet as long as the path that it covers in this time. 0 is round."},
        look_only(
            z_row("droplets.z", droplets<&DropletSettings::z>,
                  "The drawing order of the droplets. Automatic: just behind their pool, or 5 by "
                  "the article's rule.")),
    };
}

}  // namespace

Section pool_section() {
    Section section{.kind = ItemKind::pool,
                    .key = "pool",
                    .help = "A body of liquid. A file with none gets one; `pool = []` means none.",
                    .list = list_of<&Scene::pools>,
                    .most_items = limits::pools};
    add_group(section, "Place", place_rows());
    add_group(section, "Water", water_rows());
    add_group(section, "Wind and ends", surface_rows());
    add_group(section, "Floating", floating_rows());
    add_group(section, "Solver", solver_rows());
    add_look_groups(section);
    add_group(section, "Droplets", droplet_rows());
    return section;
}

}  // namespace springwater::table
