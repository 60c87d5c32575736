#include "scene/table/builder.h"

namespace springwater::table {
namespace {

template <auto... Members>
constexpr Field pool = field<&Scene::pools, Members...>;
template <auto Member>
constexpr Field springs = pool<&PoolDef::springs, Member>;
template <auto Member>
constexpr Field droplets = pool<&PoolDef::droplets, Member>;
template <auto Member>
constexpr Field crown = pool<&PoolDef::crown, Member>;

constexpr Traits per_tick{.range = fraction, .slider = cubic(0, 1), .always_saved = true};
constexpr Traits density{
    .unit = "nodes per unit", .range = {0.5, 200}, .slider = logarithmic(0.5, 200), .steady = true};

bool is_uncontained(const Scene& scene, std::size_t item) {
    return scene.pools[item].container.empty();
}

bool flows(const Scene& scene, std::size_t item) {
    return scene.pools[item].flows();
}

bool makes_crowns(const Scene& scene, std::size_t item) {
    return scene.pools[item].makes_crowns();
}

Traits unless_contained(Traits traits) {
    traits.applies = is_uncontained;
    return traits;
}

void add_flow(Builder& table) {
    table.begin_group("Flow");
    table.add(
        "flow", pool<&PoolDef::flow>, unless_contained({}),
        "It holds a volume, which runs, fills and drains. top is only where that starts. Its "
        "ends are walls of any height, unless they are absorbing: then liquid falls off them.");
    table.add("container", pool<&PoolDef::container>,
              "The name of a body whose hollow holds it. It then flows, and goes with that body.");
    table.add(
        "fill_from", pool<&PoolDef::fill_from>,
        {.unit = "units", .range = anywhere, .steady = true},
        "Only the space under top that is joined to this point starts wet. Automatic: all of it.");
    table.add(
        "volume", pool<&PoolDef::volume>,
        {.unit = "square units", .range = {0, 1e9}, .slider = cubic(0, 100), .applies = flows},
        "How much it starts with, in place of top; 0 is dry. A keyframe on either adds its "
        "change.");
    table.add(
        "viscosity", pool<&PoolDef::viscosity>,
        {.unit = "per second", .range = {0, 1000}, .slider = cubic(0, 50), .applies = flows},
        "How quickly flow slows: 0.5 is water, 3 oil and 15 lava. At 0 there is no friction.");
}

void add_droplets(Builder& table) {
    table.begin_group("Droplets");
    table.add("droplets.rule", droplets<&DropletSettings::rule>,
              {.choices = {"strength", "article", "crown"}},
              "crown throws a sheet that tears into drops; strength throws loose droplets, more "
              "and faster for a harder hit; article throws the tutorial's fixed burst at the "
              "middle of the pool.");
    table.add("droplets.amount", droplets<&DropletSettings::amount>,
              {.range = {0, 100'000}, .slider = cubic(0, 100)},
              "Multiplies the number of droplets that a splash throws. 0 throws none.");
    table.add("droplets.size", droplets<&DropletSettings::size>, drop_size,
              "The width of a typical droplet.");
    table.add("droplets.speed", droplets<&DropletSettings::speed>,
              {.range = {0, 100}, .slider = linear(0, 3)},
              "Multiplies the speed at which droplets leave.");
    table.add("droplets.aim", droplets<&DropletSettings::aim>,
              {.unit = "degrees", .range = {-90, 90}},
              "Leans the spray to the right, or to the left if negative.");
    table.add("droplets.angle_spread", droplets<&DropletSettings::angle_spread>,
              {.unit = "degrees", .range = {0, 90}},
              "How far droplets stray to each side of the aim.");
    table.add("droplets.gravity", droplets<&DropletSettings::gravity>,
              {.unit = "units/s²", .range = {0, 1000}, .slider = linear(0, 40)},
              "How hard droplets are pulled down.");
    table.add("droplets.drag", droplets<&DropletSettings::drag>,
              {.unit = "per second", .range = {0, 50}, .slider = cubic(0, 10)},
              "How quickly the air slows droplets. High values hang like mist.");
    table.add("droplets.ripple", droplets<&DropletSettings::ripple>,
              {.range = {0, 10}, .slider = linear(0, 4)},
              "How strongly landing droplets disturb the surface. They throw no more spray.");
    table.add("droplets.color", droplets<&DropletSettings::color>, {.affects = Affects::look},
              "The colour of the droplets.");
    table.add("droplets.sprite", droplets<&DropletSettings::sprite>, {.affects = Affects::look},
              "A picture to draw for each droplet, its top leading. Sprites do not merge.");
    table.add(
        "droplets.stretch", droplets<&DropletSettings::stretch>,
        {.affects = Affects::look, .unit = "seconds", .range = {0, 0.5}, .slider = linear(0, 0.1)},
        "Draws each droplet as long as the path that it covers in this time. 0 is round.");
    table.add("droplets.z", droplets<&DropletSettings::z>, drop_order,
              "The drawing order of the droplets. Automatic: just behind their pool, or 5 by the "
              "article's rule. A crown's larger drops stay with its sheet.");
}

void add_crown(Builder& table) {
    const auto share = [](double most, double slider) {
        return Traits{.range = {0, most}, .slider = linear(0, slider), .applies = makes_crowns};
    };
    table.begin_group("Crown");
    table.add("crown.height", crown<&CrownDesc::height>, share(20, 3),
              "Multiplies how high a splash rises. At 0 it is loose drops.");
    table.add("crown.flare", crown<&CrownDesc::flare>, share(5, 3),
              "How far its wall leans outward. 0 is a tube, and 3 a dish.");
    table.add("crown.fingers", crown<&CrownDesc::fingers>,
              {.range = {4, 64}, .slider = logarithmic(4, 64), .applies = makes_crowns},
              "How many points a middling crown has. A larger one has more, and a smaller fewer.");
    table.add("crown.tearing", crown<&CrownDesc::tearing>, share(5, 3),
              "How soon holes open and fingers break into drops. At 0 the wall falls back whole.");
    table.add("crown.thickness", crown<&CrownDesc::thickness>,
              {.range = {0.2, 8}, .slider = logarithmic(0.3, 5), .applies = makes_crowns},
              "How fat the fingers, rims and drops are. 0.6 is a photograph, and 3 a cartoon.");
    table.add("crown.stickiness", crown<&CrownDesc::stickiness>, share(5, 2),
              "Slows the splash, and draws its fingers out into strings. 0 is water, and 1 slime.");
    table.add("crown.jet", crown<&CrownDesc::jet>, share(5, 2),
              "Multiplies the height of the column that follows the crown. 0 is none.");
    table.add("crown.tilt", crown<&CrownDesc::tilt>,
              {.unit = "degrees", .range = {0, 45}, .applies = makes_crowns},
              "How far from above the crown is seen. More shows more of its far wall.");
}

}  // namespace

void add_pool(Builder& table) {
    table.begin_section(
        {.kind = ItemKind::pool,
         .key = "pool",
         .help = "A body of liquid. A file with none gets one; `pool = []` means none.",
         .list = list_of<&Scene::pools>,
         .most_items = limits::pools});
    table.begin_group("Place");
    table.add("name", pool<&PoolDef::name>, {.role = Role::name},
              "What other things, and --set, call this pool.");
    table.add("left", pool<&PoolDef::left>, unless_contained(always_saved(coordinate(30))),
              "Where the left end is.");
    table.add("width", pool<&PoolDef::width>,
              {.unit = "units",
               .range = {0.2, 2 * limits::coordinate},
               .slider = logarithmic(0.2, 100),
               .always_saved = true,
               .applies = is_uncontained},
              "The distance from the left end to the right.");
    table.add("top", pool<&PoolDef::top>, always_saved(coordinate(15)),
              "The level of the surface at rest.");
    table.add("bottom", pool<&PoolDef::bottom>, unless_contained(always_saved(coordinate(15))),
              "The level of the floor. It must be below the top, unless the pool flows.");
    table.add("z", pool<&PoolDef::z>, drawing_order, "The drawing order. Smaller is nearer.");

    table.begin_group("Water");
    table.add("springconstant", springs<&SpringSettings::springconstant>, per_tick,
              "How hard the surface is pulled back to its level. Low is a slow, heavy swell; high "
              "is a quick shiver.");
    table.add(
        "damping", springs<&SpringSettings::damping>, per_tick,
        "How quickly the motion dies away. Low rings on like water; high settles like syrup.");
    table.add(
        "spread", springs<&SpringSettings::spread>, per_tick,
        "How strongly each point drags its neighbours along. More makes waves wider and faster.");
    table.add("node_density", springs<&SpringSettings::node_density>, always_saved(density),
              "How many points make up the surface. More is smoother; the motion stays the same.");

    add_flow(table);

    table.begin_group("Wind and ends");
    table.add("wind", pool<&PoolDef::wind>,
              {.unit = "units per second", .range = {-30, 30}, .slider = linear(-15, 15)},
              "Raises ambient waves that travel to the right, or the left if negative. 2 is a "
              "breeze and 12 a storm.");
    table.add("ends", springs<&SpringSettings::ends>,
              {.choices = {"reflecting", "fixed", "absorbing", "wrapping"}},
              "What a wave does at an end: comes back, comes back upside down from a pinned end, "
              "rolls out into open water, or comes in at the other end.");

    table.begin_group("Floating");
    table.add("body_rule", pool<&PoolDef::body_rule>, {.choices = {"momentum", "article"}},
              "How a body splashes. momentum shares its motion with the water that it meets; "
              "article is the tutorial's vy * mass / 40.");
    table.add("liquid_density", pool<&PoolDef::liquid_density>,
              {.range = {0, 1000}, .slider = linear(0, 5)},
              "The liquid's mass for each square unit. At 0, bodies pass through it untouched.");
    table.add("drag", pool<&PoolDef::drag>,
              {.unit = "per second", .range = {0, 100}, .slider = cubic(0, 30)},
              "How strongly the liquid slows the bodies in it, and their turning.");
    table.add("current", pool<&PoolDef::current>,
              {.unit = "units per second", .range = {-50, 50}, .slider = linear(-5, 5)},
              "Carries bodies, bubbles, foam and patterns to the right, or the left if negative.");
    table.add("floor", pool<&PoolDef::floor>, "Bodies cannot sink through the bottom.");
    table.add("walls", pool<&PoolDef::walls>,
              "Bodies cannot drift out at the ends. They can still be thrown in.");

    table.begin_group("Solver");
    table.add("integrator", springs<&SpringSettings::integrator>,
              {.choices = {"euler", "verlet"}, .always_saved = true},
              "How a tick is worked out. euler is the tutorial's, and needs more damping than "
              "springconstant; verlet takes any damping.");
    table.add("impact", springs<&SpringSettings::impact>, {.choices = {"add", "set", "momentum"}},
              "What a splash does to the surface's speed: adds to it, replaces it, or shares its "
              "momentum by mass.");
    table.add(
        "passes", springs<&SpringSettings::passes>, {.range = {1, 32}},
        "How many times in a tick each point drags its neighbours. More carries waves further.");
    table.add("reference_density", springs<&SpringSettings::reference_density>, density,
              "The node density at which the constants are stated. To match a game that runs the "
              "plain loop, set both densities to the game's.");

    add_look(table);
    add_droplets(table);
    add_crown(table);
}

}  // namespace springwater::table
