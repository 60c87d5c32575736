#include "scene/table/builder.h"

namespace springwater::table {
namespace {

template <auto List>
using DefOf = MemberType<List>::value_type;

template <auto List, auto Member>
constexpr Field common = field<List, &DefOf<List>::source, Member>;

template <typename Def>
bool can_merge(const Scene& /*scene*/, std::size_t /*item*/) {
    return !std::is_same_v<Def, RainDef> && !std::is_same_v<Def, BubblesDef>;
}

constexpr Traits breadth{
    .unit = "units", .range = {0, 2 * limits::coordinate}, .slider = cubic(0, 40)};

constexpr Traits discharge{
    .unit = "square units per second", .range = {0, 10'000}, .slider = cubic(0, 10)};

Traits rate(double usual_most) {
    return {.unit = "per second",
            .range = {0, 2'000'000},
            .slider = cubic(0, usual_most),
            .always_saved = true};
}

Traits speed(double min, double max) {
    return {.unit = "units per second", .range = {0.1, 200}, .slider = linear(min, max)};
}

/// Begins a source's section, and the group of its own rows.
template <auto List>
void begin_source(Builder& table, ItemKind kind, std::string_view key, std::string_view heading,
                  std::string_view help) {
    table.begin_section({.kind = kind,
                         .key = key,
                         .help = help,
                         .list = list_of<List>,
                         .most_items = limits::sources});
    table.begin_group(heading);
    table.add("name", common<List, &SourceDef::name>, {.role = Role::name}, "What --set calls it.");
}

/// Ends it with the rows that all sources have.
template <auto List>
void end_source(Builder& table) {
    using Def = DefOf<List>;
    if constexpr (std::is_same_v<Def, WaterfallDef> || std::is_same_v<Def, FountainDef>) {
        table.add("form", common<List, &SourceDef::form>, {.choices = {"drops", "ribbon"}},
                  "Many drops, or one continuous stream.");
    }
    if constexpr (!std::is_same_v<Def, BubblesDef>) {
        std::string_view help =
            "What it adds to the flowing pool where it lands. Automatic: the area of its drops.";
        if (std::is_same_v<Def, WaterfallDef>)
            help =
                "What it adds to the flowing pool where it lands. Automatic: its width times its "
                "speed.";
        if (std::is_same_v<Def, FountainDef>)
            help =
                "What it adds to the flowing pool where it lands. Automatic: the area of its "
                "drops, or 0 if it stands in a pool.";
        table.add("discharge", common<List, &SourceDef::discharge>, discharge, help);
    }
    table.begin_group("Every source");
    table.add("time", common<List, &SourceDef::time>, start_time, "When it starts.");
    table.add("duration", common<List, &SourceDef::duration>, duration,
              "How long it runs. Automatic: it never stops.");
    table.add("pool", common<List, &SourceDef::pool>, {.role = Role::pool},
              "The name of the one pool that it meets. Empty: any pool.");
    table.add("size", common<List, &SourceDef::size>, drop_size,
              "The width of a typical drop. Larger ones disturb the surface more.");
    table.add("color", common<List, &SourceDef::color>, {.affects = Affects::look},
              "The colour of its drops. Automatic: that of its pool's droplets.");
    table.add(
        "merge", common<List, &SourceDef::merge>,
        {.affects = Affects::look, .applies = can_merge<DefOf<List>>},
        "Its drops merge, and part into mist, as its pool's look says. Rain and bubbles never do.");
    table.add(
        "stretch", common<List, &SourceDef::stretch>,
        {.affects = Affects::look, .unit = "seconds", .range = {0, 0.5}, .slider = linear(0, 0.2)},
        "Draws each drop as long as the path that it covers in this time.");
    table.add("z", common<List, &SourceDef::z>, drop_order,
              "The drawing order. Automatic: just behind the nearest pool, or for bubbles just in "
              "front of it.");
    table.add("ripple", common<List, &SourceDef::ripple>,
              {.range = {0, 10}, .slider = linear(0, 4)},
              "Multiplies how much its drops disturb the surface.");
    table.add("spray", common<List, &SourceDef::spray>, {.range = {0, 100}, .slider = linear(0, 4)},
              "Multiplies how many droplets they throw up there.");
}

void add_waves(Builder& table) {
    table.begin_section(
        {.kind = ItemKind::wave,
         .key = "wave",
         .help = "An ambient wave: a travelling sine that rides on top of the springs.",
         .list = list_of<&Scene::waves>,
         .most_items = limits::sources});
    table.begin_group("Waves");
    table.add("name", field<&Scene::waves, &WaveDef::name>, {.role = Role::name},
              "What --set calls it.");
    table.add("amplitude", field<&Scene::waves, &WaveDef::wave, &Wave::amplitude>,
              {.unit = "units", .range = {0, 100}, .slider = cubic(0, 2), .always_saved = true},
              "The height of a crest above the level.");
    table.add("wavelength", field<&Scene::waves, &WaveDef::wave, &Wave::wavelength>,
              {.unit = "units",
               .range = {0.01, 100'000},
               .slider = logarithmic(0.3, 50),
               .always_saved = true},
              "The distance between crests. One under three nodes long fades out.");
    table.add("speed", field<&Scene::waves, &WaveDef::wave, &Wave::speed>,
              {.unit = "units per second",
               .range = {-200, 200},
               .slider = linear(-8, 8),
               .always_saved = true},
              "How fast it travels to the right, or to the left if negative.");
    table.add("phase", field<&Scene::waves, &WaveDef::wave, &Wave::phase>,
              {.unit = "degrees", .range = {-360, 360}},
              "Slides it along. At 90, a crest starts at x = 0.");
    table.add("pool", field<&Scene::waves, &WaveDef::pool>, {.role = Role::pool},
              "The name of the one pool that it is on. Empty: every pool.");
}

void add_rain(Builder& table) {
    constexpr auto list = &Scene::rains;
    begin_source<list>(table, ItemKind::rain, "rain", "Rain",
                       "Drops that fall evenly over an area.");
    table.add("rate", field<list, &RainDef::rate>, rate(5000), "How many it makes.");
    table.add("left", field<list, &RainDef::left>, coordinate(30),
              "Where the area that it lands on begins. Automatic: at the first pool.");
    table.add("width", field<list, &RainDef::width>, breadth,
              "The width of that area. Automatic: to the end of the last pool.");
    table.add("slant", field<list, &RainDef::slant>, {.unit = "degrees", .range = {-70, 70}},
              "Makes it fall toward the right, or the left if negative.");
    table.add("speed", field<list, &RainDef::speed>, speed(2, 40), "How fast it falls.");
    table.add("height", field<list, &RainDef::height>,
              {.unit = "units", .range = {0.1, 1000}, .slider = linear(1, 40)},
              "How far above the highest pool it starts. Raise it for a tall picture.");
    end_source<list>(table);
}

void add_drips(Builder& table) {
    constexpr auto list = &Scene::drips;
    begin_source<list>(table, ItemKind::drip, "drip", "Drips", "One drop at a time, from a point.");
    table.add("position", field<list, &DripDef::position>, always_saved(position),
              "Where each drop lets go.");
    table.add("period", field<list, &DripDef::period>,
              {.unit = "seconds",
               .range = {0.01, limits::duration},
               .slider = logarithmic(0.05, 10),
               .always_saved = true},
              "The time between drops.");
    end_source<list>(table);
}

void add_waterfalls(Builder& table) {
    constexpr auto list = &Scene::waterfalls;
    begin_source<list>(table, ItemKind::waterfall, "waterfall", "Waterfalls",
                       "A falling sheet or, if it is narrow, a pouring stream.");
    table.add("position", field<list, &WaterfallDef::position>, always_saved(position),
              "The middle of its lip.");
    table.add("width", field<list, &WaterfallDef::width>, breadth, "The width of its lip.");
    table.add("velocity", field<list, &WaterfallDef::velocity>,
              {.unit = "units per second", .range = {-200, 200}},
              "How the liquid is moving as it leaves the lip.");
    table.add("rate", field<list, &WaterfallDef::rate>, rate(50'000), "How many it makes.");
    end_source<list>(table);
}

void add_fountains(Builder& table) {
    constexpr auto list = &Scene::fountains;
    begin_source<list>(table, ItemKind::fountain, "fountain", "Fountains",
                       "A jet from a nozzle, above the surface or under it.");
    table.add("position", field<list, &FountainDef::position>, always_saved(position),
              "Where the nozzle is.");
    table.add("speed", field<list, &FountainDef::speed>, speed(1, 20), "How fast the jet leaves.");
    table.add("aim", field<list, &FountainDef::aim>, {.unit = "degrees", .range = {-180, 180}},
              "Turns the jet clockwise from straight up.");
    table.add("angle_spread", field<list, &FountainDef::angle_spread>,
              {.unit = "degrees", .range = {0, 180}, .slider = linear(0, 60)},
              "How far drops stray to each side of the aim.");
    table.add("rate", field<list, &FountainDef::rate>, rate(50'000), "How many it makes.");
    end_source<list>(table);
}

void add_bubbles(Builder& table) {
    constexpr auto list = &Scene::bubbles;
    begin_source<list>(table, ItemKind::bubbles, "bubbles", "Bubbles",
                       "Bubbles that rise through a pool and pop at its surface.");
    table.add("position", field<list, &BubblesDef::position>, always_saved(position),
              "Where they start, inside a pool.");
    table.add("width", field<list, &BubblesDef::width>, breadth,
              "The width of the line that they start on.");
    table.add("speed", field<list, &BubblesDef::speed>, speed(0.1, 5), "How fast they rise.");
    table.add("rate", field<list, &BubblesDef::rate>, rate(500), "How many it makes.");
    end_source<list>(table);
}

void add_drains(Builder& table) {
    constexpr auto list = &Scene::drains;
    table.begin_section({.kind = ItemKind::drain,
                         .key = "drain",
                         .help = "Takes liquid from a flowing pool, while there is any over it.",
                         .list = list_of<list>,
                         .most_items = limits::sources});
    table.begin_group("Drains");
    table.add("name", field<list, &DrainDef::name>, {.role = Role::name}, "What --set calls it.");
    table.add("position", field<list, &DrainDef::position>, always_saved(position),
              "Its middle. It takes nothing from below this.");
    table.add("width", field<list, &DrainDef::width>, breadth, "How wide it is.");
    table.add("discharge", field<list, &DrainDef::discharge>, always_saved(discharge),
              "How much it takes.");
    table.add("time", field<list, &DrainDef::time>, start_time, "When it opens.");
    table.add("duration", field<list, &DrainDef::duration>, duration,
              "How long it stays open. Automatic: it never shuts.");
    table.add("pool", field<list, &DrainDef::pool>, {.role = Role::pool},
              "The name of the one pool that it drains. Empty: the one whose floor is nearest.");
}

}  // namespace

void add_sources(Builder& table) {
    for (const auto add :
         {add_waves, add_rain, add_drips, add_waterfalls, add_fountains, add_bubbles, add_drains})
        add(table);
}

}  // namespace springwater::table
