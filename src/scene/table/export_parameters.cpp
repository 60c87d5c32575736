#include "scene/table/field.h"

namespace springwater::table {
namespace {

template <auto Member>
constexpr Field exported = field<&Scene::exported, Member>;

/// Slow motion stretches the longest scene a thousandfold.
constexpr Range any_played_time{0, 1000 * limits::duration};
constexpr Range any_side{1, limits::image_side};

template <Format... Formats>
bool exports_as(const Scene& scene, std::size_t /*item*/) {
    return ((scene.exported.format == Formats) || ...);
}

bool exports_motion(const Scene& scene, std::size_t /*item*/) {
    return scene.exported.format != Format::png_still;
}

bool exports_blur(const Scene& scene, std::size_t /*item*/) {
    return scene.exported.motion_blur > 0;
}

Parameter side_row(std::string_view key, Field field, double usual_most) {
    return {.key = key,
            .field = field,
            .unit = "pixels",
            .range = any_side,
            .slider = Range{16, usual_most},
            .scale = Scale::logarithmic,
            .help = "Of the picture, or of one cell of a sheet."};
}

Parameter moment_row(std::string_view key, Field field, decltype(Parameter::applies) applies,
                     std::string_view help) {
    return {.key = key,
            .field = field,
            .unit = "seconds",
            .range = any_played_time,
            .slider = Range{0, 20},
            .applies = applies,
            .help = help};
}

void add_file_rows(Section& section) {
    add_group(
        section, "File",
        {{.key = "format",
          .field = exported<&ExportDef::format>,
          .choices = {"png", "frames", "sheet", "mp4", "webm", "mov", "gif"},
          .help = "A still, numbered frames, a sprite sheet, or a kind of video."},
         {.key = "file",
          .field = exported<&ExportDef::file>,
          .help =
              "Where it goes, from the scene's folder. Empty: a new name in the captures folder."},
         side_row("width", exported<&ExportDef::width>, 3840),
         side_row("height", exported<&ExportDef::height>, 2160),
         {.key = "quality",
          .field = exported<&ExportDef::quality>,
          .range = {1, 100},
          .applies = exports_as<Format::mp4, Format::webm, Format::mov, Format::gif>,
          .help = "Higher is a better picture and a larger file."},
         {.key = "codec",
          .field = exported<&ExportDef::codec>,
          .choices = {"vp9", "vp8"},
          .applies = exports_as<Format::webm>,
          .help = "vp9 is smaller; vp8 is the one that Unity imports."}});
}

void add_time_rows(Section& section) {
    add_group(
        section, "Time",
        {moment_row("time", exported<&ExportDef::time>, exports_as<Format::png_still>,
                    "The moment that a still shows."),
         {.key = "fps",
          .field = exported<&ExportDef::fps>,
          .range = {0.01, 1000},
          .slider = Range{6, 120},
          .scale = Scale::logarithmic,
          .applies = exports_motion,
          .help = "Frames in each second."},
         moment_row("from", exported<&ExportDef::from>, exports_motion, "Where it starts."),
         moment_row("to", exported<&ExportDef::to>, exports_motion,
                    "Where it ends. Automatic: at the scene's duration."),
         {.key = "frames",
          .field = exported<&ExportDef::frames>,
          .range = {1, 2e9},
          .slider = Range{1, 256},
          .scale = Scale::logarithmic,
          .applies = exports_motion,
          .help = "How many frames, in place of an end. Automatic: as many as reach the end."},
         {.key = "speed",
          .field = exported<&ExportDef::speed>,
          .range = {0.001, 1000},
          .slider = Range{0.05, 4},
          .scale = Scale::logarithmic,
          .help = "Seconds of the scene in each second of the result; 0.25 is slow motion."},
         {.key = "loop",
          .field = exported<&ExportDef::loop>,
          .help = "Makes the scene repeat after its duration, with no seam and no cross-fade."},
         {.key = "tile",
          .field = exported<&ExportDef::tile>,
          .help = "Frames the pool end to end and joins its ends, so that the picture tiles "
                  "sideways."}});
}

void add_picture_rows(Section& section) {
    add_group(section, "Picture",
              {{.key = "transparent",
                .field = exported<&ExportDef::transparent>,
                .help = "Leaves out the backdrop and the picture layers, and keeps alpha."},
               {.key = "layer",
                .field = exported<&ExportDef::part>,
                .choices = {"all", "liquid", "droplets", "bodies", "splash"},
                .help = "One part of the scene alone. splash is all liquid above the rest level, "
                        "with a feathered base."},
               {.key = "normals",
                .field = exported<&ExportDef::normals>,
                .help = "A normal map, Y up, in place of the colours."},
               {.key = "fit",
                .field = exported<&ExportDef::fit>,
                .help = "Fits the camera to the whole effect, spray included."},
               {.key = "supersample",
                .field = exported<&ExportDef::supersample>,
                .range = {1, 4},
                .help = "Draws this many times larger each way, and averages."},
               {.key = "motion_blur",
                .field = exported<&ExportDef::motion_blur>,
                .range = fraction,
                .help = "The share of each frame's time that the shutter is open. Film's is 0.5."},
               {.key = "blur_samples",
                .field = exported<&ExportDef::blur_samples>,
                .range = {2, 64},
                .applies = exports_blur,
                .help = "How many moments are averaged for that."}});
}

void add_sheet_rows(Section& section) {
    add_group(section, "Sheet",
              {{.key = "padding",
                .field = exported<&ExportDef::padding>,
                .unit = "pixels",
                .range = {0, 256},
                .slider = Range{0, 16},
                .applies = exports_as<Format::sheet>,
                .help = "Around each cell, filled with its edge so that filtering cannot bleed. A "
                        "grid has none."},
               {.key = "columns",
                .field = exported<&ExportDef::columns>,
                .range = any_side,
                .slider = Range{1, 32},
                .applies = exports_as<Format::sheet>,
                .help = "With rows, makes a grid of equal cells that fill the texture, as Unity "
                        "expects. Automatic: a padded sheet that is about square."},
               {.key = "rows",
                .field = exported<&ExportDef::rows>,
                .range = any_side,
                .slider = Range{1, 32},
                .applies = exports_as<Format::sheet>,
                .help = "The rows of that grid. Automatic: as many as the frames need."}});
}

}  // namespace

Section export_section() {
    Section section{.kind = ItemKind::exported,
                    .key = "export",
                    .help = "What the Export page remembers. `render --saved` uses it too.",
                    .affects = Affects::look,
                    .animates = false};
    add_file_rows(section);
    add_time_rows(section);
    add_picture_rows(section);
    add_sheet_rows(section);
    return section;
}

}  // namespace springwater::table
