#include "scene/table/field.h"

namespace springwater::table {
namespace {

template <auto Member>
constexpr Field backdrop = field<&Scene::background, Member>;
template <auto Member>
constexpr Field layer = field<&Scene::layers, Member>;
template <auto Member>
constexpr Field style = field<&Scene::style, Member>;

}  // namespace

Section background_section() {
    Section section{.kind = ItemKind::background,
                    .key = "background",
                    .help = "What is behind everything.",
                    .affects = Affects::look};
    add_group(section, "Background",
              {{.key = "color",
                .field = backdrop<&Background::color>,
                .always_saved = true,
                .help = "A flat colour, shown exactly; or the foot of a gradient; or the scenery's "
                        "distant air."},
               {.key = "top_color",
                .field = backdrop<&Background::top_color>,
                .help = "Makes a gradient that reaches this colour at the top of the picture, or "
                        "of the scenery's sky. Automatic: no gradient."},
               {.key = "scenery",
                .field = backdrop<&Background::scenery>,
                .choices = {"none", "hills", "cave"},
                .help = "A built-in landscape, with a bed under the water. The seed varies it."}});
    add_group(section, "Scenery",
              {{.key = "land_color",
                .field = backdrop<&Background::land_color>,
                .help = "The colour of the nearest land."},
               {.key = "sun_color",
                .field = backdrop<&Background::sun_color>,
                .help = "The colour of the sun, or of the cave's light. A clear colour hides it."},
               {.key = "sun",
                .field = backdrop<&Background::sun>,
                .unit = "units",
                .range = {-1000, 1000},
                .help = "Where that is, from the horizon's middle and before the scale."},
               {.key = "clouds",
                .field = backdrop<&Background::clouds>,
                .range = fraction,
                .help = "How much of the sky is cloud."},
               {.key = "horizon",
                .field = backdrop<&Background::horizon>,
                .unit = "units",
                .range = anywhere,
                .help = "The middle of the scenery's shore. Put it at the pool's level."},
               {.key = "scale",
                .field = backdrop<&Background::scale>,
                .range = {0.01, 1000},
                .slider = Range{0.25, 4},
                .scale = Scale::logarithmic,
                .help = "The size of the scenery. At 1 it suits a camera about 16 units wide."}});
    return section;
}

Section layer_section() {
    Section section{.kind = ItemKind::layer,
                    .key = "layer",
                    .help = "A picture of your own, behind the water or in front of it.",
                    .affects = Affects::look,
                    .list = list_of<&Scene::layers>,
                    .most_items = limits::sources};
    add_group(
        section, "Picture layers",
        {name_row(layer<&LayerDef::name>),
         {.key = "image", .field = layer<&LayerDef::image>, .help = "The picture."},
         position_row(layer<&LayerDef::position>, "Where its centre is."),
         {.key = "pixels_per_unit",
          .field = layer<&LayerDef::pixels_per_unit>,
          .range = {0.01, 100'000},
          .slider = Range{4, 500},
          .scale = Scale::logarithmic,
          .always_saved = true,
          .help = "How many of its pixels span one world unit."},
         {.key = "z",
          .field = layer<&LayerDef::z>,
          .range = any_z,
          .slider = Range{-20, 20},
          .help = "The drawing order. Smaller is nearer; under a pool's z, it is in front of "
                  "the water."},
         {.key = "opacity",
          .field = layer<&LayerDef::opacity>,
          .range = fraction,
          .help = "How much it hides what is behind it."},
         {.key = "smooth",
          .field = layer<&LayerDef::smooth>,
          .help = "Blends its pixels when it is moved or resized. Turn it off for pixel art."},
         {.key = "fit_camera",
          .field = layer<&LayerDef::fit_camera>,
          .help = "Fits the camera to this image, so that it fills the picture. This "
                  "overrides [camera]."}});
    return section;
}

Section style_section() {
    Section section{.kind = ItemKind::style,
                    .key = "style",
                    .help = "How the whole picture is finished.",
                    .affects = Affects::look};
    add_group(
        section, "Style",
        {{.key = "mode",
          .field = style<&Style::mode>,
          .choices = {"smooth", "toon", "pixel"},
          .help = "smooth is soft light; toon is flat bands and an outline; pixel is pixel art."}});
    add_group(section, "Toon",
              {{.key = "bands",
                .field = style<&Style::bands>,
                .range = {2, 16},
                .help = "How many flat bands a gradient becomes."},
               {.key = "outline",
                .field = style<&Style::outline>,
                .unit = "units",
                .range = {0, 10},
                .slider = Range{0, 0.2},
                .help = "The width of the outline around liquid and bodies."},
               {.key = "outline_color",
                .field = style<&Style::outline_color>,
                .help = "The colour of that outline."}});
    add_group(
        section, "Pixel art",
        {{.key = "resolution",
          .field = style<&Style::resolution>,
          .unit = "pixels",
          .range = {4, limits::image_side},
          .slider = Range{32, 640},
          .scale = Scale::logarithmic,
          .help = "How many art pixels fit across the picture. Render at this width or a whole "
                  "multiple of it."},
         {.key = "palette",
          .field = style<&Style::palette>,
          .help = "The only colours to use. Empty: any colour."},
         {.key = "palette_file",
          .field = style<&Style::palette_file>,
          .help =
              "A GIMP, JASC, Paint.NET or .hex palette, or a picture, whose colours are used in "
              "place of those."},
         {.key = "dither",
          .field = style<&Style::dither>,
          .range = fraction,
          .help = "How much of the way between two palette colours is a pattern of both."}});
    return section;
}

}  // namespace springwater::table
