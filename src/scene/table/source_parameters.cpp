#include "scene/table/field.h"

namespace springwater::table {
namespace {

template <auto List>
using DefOf = typename MemberType<List>::value_type;

template <auto List, auto Member>
constexpr Field common = field<List, &DefOf<List>::source, Member>;

/// A source's section: its own rows under `heading`, then those that all sources have.
template <auto List>
Section source_section(ItemKind kind, std::string_view key, std::string_view heading,
                       std::string_view help, std::vector<Parameter> rows) {
    Section section{.kind = kind,
                    .key = key,
                    .help = help,
                    .list = list_of<List>,
                    .most_items = limits::sources};
    rows.insert(rows.begin(), name_row(common<List, &SourceDef::name>));
    add_group(section, heading, std::move(rows));
    add_group(section, "Every source",
              {time_row(common<List, &SourceDef::time>, "When it starts."),
               duration_row("duration", common<List, &SourceDef::duration>,
                            "How long it runs. Automatic: it never stops."),
               pool_row(common<List, &SourceDef::pool>,
                        "The name of the one pool that it meets. Empty: any pool."),
               {.key = "size",
                .field = common<List, &SourceDef::size>,
                .unit = "units",
                .range = {0.001, 10},
                .slider = Range{0.01, 1},
                .scale = Scale::logarithmic,
                .help = "The width of a typical drop. Larger ones disturb the surface more."},
               {.key = "color",
                .field = common<List, &SourceDef::color>,
                .affects = Affects::look,
                .help = "The colour of its drops. Automatic: that of its pool's droplets."},
               {.key = "merge",
                .field = common<List, &SourceDef::merge>,
                .affects = Affects::look,
                .applies =
                    [](const Scene&, std::size_t) {
                        return !std::is_same_v<DefOf<List>, RainDef> &&
                               !std::is_same_v<DefOf<List>, BubblesDef>;
                    },
                .help = "Its drops merge, and part into mist, as its pool's look says. Rain and "
                        "bubbles never do."},
               {.key = "stretch",
                .field = common<List, &SourceDef::stretch>,
                .affects = Affects::look,
                .unit = "seconds",
                .range = {0, 0.5},
                .slider = Range{0, 0.2},
                .help = "Draws each drop as long as the path that it covers in this time."},
               look_only(z_row("z", common<List, &SourceDef::z>,
                               "The drawing order. Automatic: just behind the nearest pool, or for "
                               "bubbles just in front of it.")),
               {.key = "ripple",
                .field = common<List, &SourceDef::ripple>,
                .range = {0, 10},
                .slider = Range{0, 4},
                .help = "Multiplies how much its drops disturb the surface."},
               {.key = "spray",
                .field = common<List, &SourceDef::spray>,
                .range = {0, 100},
                .slider = Range{0, 4},
                .help = "Multiplies how many droplets they throw up there."}});
    return section;
}

Parameter rate_row(Field field, Range slider) {
    return {.key = "rate",
            .field = field,
            .unit = "per second",
            .range = {0, 2'000'000},
            .slider = slider,
            .scale = Scale::cubic,
            .always_saved = true,
            .help = "How many it makes."};
}

Parameter width_row(Field field, std::string_view help) {
    return {.key = "width",
            .field = field,
            .unit = "units",
            .range = {0, 2 * limits::coordinate},
            .slider = Range{0, 40},
            .scale = Scale::cubic,
            .help = help};
}

Parameter speed_row(Field field, Range slider, std::string_view help) {
    return {.key = "speed",
            .field = field,
            .unit = "units per second",
            .range = {0.1, 200},
            .slider = slider,
            .help = help};
}

Section waves() {
    Section section{.kind = ItemKind::wave,
                    .key = "wave",
                    .help = "An ambient wave: a travelling sine that rides on top of the springs.",
                    .list = list_of<&Scene::waves>,
                    .most_items = limits::sources};
    add_group(section, "Waves",
              {name_row(field<&Scene::waves, &WaveDef::name>),
               {.key = "amplitude",
                .field = field<&Scene::waves, &WaveDef::wave, &Wave::amplitude>,
                .unit = "units",
                .range = {0, 100},
                .slider = Range{0, 2},
                .scale = Scale::cubic,
                .always_saved = true,
                .help = "The height of a crest above the level."},
               {.key = "wavelength",
                .field = field<&Scene::waves, &WaveDef::wave, &Wave::wavelength>,
                .unit = "units",
                .range = {0.01, 100'000},
                .slider = Range{0.3, 50},
                .scale = Scale::logarithmic,
                .always_saved = true,
                .help = "The distance between crests. One under three nodes long fades out."},
               {.key = "speed",
                .field = field<&Scene::waves, &WaveDef::wave, &Wave::speed>,
                .unit = "units per second",
                .range = {-200, 200},
                .slider = Range{-8, 8},
                .always_saved = true,
                .help = "How fast it travels to the right, or to the left if negative."},
               {.key = "phase",
                .field = field<&Scene::waves, &WaveDef::wave, &Wave::phase>,
                .unit = "degrees",
                .range = {-360, 360},
                .help = "Slides it along. At 90, a crest starts at x = 0."},
               pool_row(field<&Scene::waves, &WaveDef::pool>,
                        "The name of the one pool that it is on. Empty: every pool.")});
    return section;
}

Section rain() {
    constexpr auto list = &Scene::rains;
    return source_section<list>(
        ItemKind::rain, "rain", "Rain", "Drops that fall evenly over an area.",
        {rate_row(field<list, &RainDef::rate>, {0, 5000}),
         coordinate_row("left", field<list, &RainDef::left>, 30,
                        "Where the area that it lands on begins. Automatic: at the first pool."),
         width_row(field<list, &RainDef::width>,
                   "The width of that area. Automatic: to the end of the last pool."),
         {.key = "slant",
          .field = field<list, &RainDef::slant>,
          .unit = "degrees",
          .range = {-70, 70},
          .help = "Makes it fall toward the right, or the left if negative."},
         speed_row(field<list, &RainDef::speed>, {2, 40}, "How fast it falls."),
         {.key = "height",
          .field = field<list, &RainDef::height>,
          .unit = "units",
          .range = {0.1, 1000},
          .slider = Range{1, 40},
          .help = "How far above the highest pool it starts. Raise it for a tall picture."}});
}

Section drips() {
    constexpr auto list = &Scene::drips;
    return source_section<list>(
        ItemKind::drip, "drip", "Drips", "One drop at a time, from a point.",
        {always_saved(position_row(field<list, &DripDef::position>, "Where each drop lets go.")),
         {.key = "period",
          .field = field<list, &DripDef::period>,
          .unit = "seconds",
          .range = {0.01, limits::duration},
          .slider = Range{0.05, 10},
          .scale = Scale::logarithmic,
          .always_saved = true,
          .help = "The time between drops."}});
}

Section waterfalls() {
    constexpr auto list = &Scene::waterfalls;
    return source_section<list>(
        ItemKind::waterfall, "waterfall", "Waterfalls",
        "A falling sheet or, if it is narrow, a pouring stream.",
        {always_saved(position_row(field<list, &WaterfallDef::position>, "The middle of its lip.")),
         width_row(field<list, &WaterfallDef::width>, "The width of its lip."),
         {.key = "velocity",
          .field = field<list, &WaterfallDef::velocity>,
          .unit = "units per second",
          .range = {-200, 200},
          .help = "How the liquid is moving as it leaves the lip."},
         rate_row(field<list, &WaterfallDef::rate>, {0, 50'000})});
}

Section fountains() {
    constexpr auto list = &Scene::fountains;
    return source_section<list>(
        ItemKind::fountain, "fountain", "Fountains",
        "A jet from a nozzle, above the surface or under it.",
        {always_saved(position_row(field<list, &FountainDef::position>, "Where the nozzle is.")),
         speed_row(field<list, &FountainDef::speed>, {1, 20}, "How fast the jet leaves."),
         {.key = "aim",
          .field = field<list, &FountainDef::aim>,
          .unit = "degrees",
          .range = {-180, 180},
          .help = "Turns the jet clockwise from straight up."},
         {.key = "angle_spread",
          .field = field<list, &FountainDef::angle_spread>,
          .unit = "degrees",
          .range = {0, 180},
          .slider = Range{0, 60},
          .help = "How far drops stray to each side of the aim."},
         rate_row(field<list, &FountainDef::rate>, {0, 50'000})});
}

Section bubbles() {
    constexpr auto list = &Scene::bubbles;
    return source_section<list>(
        ItemKind::bubbles, "bubbles", "Bubbles",
        "Bubbles that rise through a pool and pop at its surface.",
        {always_saved(
             position_row(field<list, &BubblesDef::position>, "Where they start, inside a pool.")),
         width_row(field<list, &BubblesDef::width>, "The width of the line that they start on."),
         speed_row(field<list, &BubblesDef::speed>, {0.1, 5}, "How fast they rise."),
         rate_row(field<list, &BubblesDef::rate>, {0, 500})});
}

}  // namespace

std::vector<Section> source_sections() {
    return {waves(), rain(), drips(), waterfalls(), fountains(), bubbles()};
}

}  // namespace springwater::table
