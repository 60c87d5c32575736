#include "scene/table/builder.h"

namespace springwater::table {
namespace {

template <auto Member>
constexpr Field exported = field<&Scene::exported, Member>;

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

Traits side(double usual_most) {
    return {.unit = "pixels", .range = any_side, .slider = logarithmic(16, usual_most)};
}

Traits moment(decltype(Traits::applies) applies) {
    // Slow motion stretches the longest scene a thousandfold.
    constexpr Range played{0, 1000 * limits::duration};
    return {.unit = "seconds", .range = played, .slider = linear(0, 20), .applies = applies};
}

}  // namespace

void add_export(Builder& table) {
    table.begin_section({.kind = ItemKind::exported,
                         .key = "export",
                         .help = "What the Export page remembers. `render --saved` uses it too.",
                         .affects = Affects::look,
                         .animates = false});
    table.begin_group("File");
    table.add("format", exported<&ExportDef::format>,
              {.choices = {"png", "frames", "sheet", "mp4", "webm", "mov", "gif"}},
              "A still, numbered frames, a sprite sheet, or a kind of video.");
    table.add("file", exported<&ExportDef::file>,
              "Where it goes, from the scene's folder. Empty: a new name in the captures folder.");
    table.add("width", exported<&ExportDef::width>, side(3840),
              "Of the picture, or of one cell of a sheet.");
    table.add("height", exported<&ExportDef::height>, side(2160),
              "Of the picture, or of one cell of a sheet.");
    table.add("quality", exported<&ExportDef::quality>,
              {.range = {1, 100},
               .applies = exports_as<Format::mp4, Format::webm, Format::mov, Format::gif>},
              "Higher is a better picture and a larger file.");
    table.add("codec", exported<&ExportDef::codec>,
              {.choices = {"vp9", "vp8"}, .applies = exports_as<Format::webm>},
              "vp9 is smaller; vp8 is the one that Unity imports.");

    table.begin_group("Time");
    table.add("time", exported<&ExportDef::time>, moment(exports_as<Format::png_still>),
              "The moment that a still shows.");
    table.add("fps", exported<&ExportDef::fps>,
              {.range = {0.01, 1000}, .slider = logarithmic(6, 120), .applies = exports_motion},
              "Frames in each second.");
    table.add("from", exported<&ExportDef::from>, moment(exports_motion), "Where it starts.");
    table.add("to", exported<&ExportDef::to>, moment(exports_motion),
              "Where it ends. Automatic: at the scene's duration.");
    table.add("frames", exported<&ExportDef::frames>,
              {.range = {1, 2e9}, .slider = logarithmic(1, 256), .applies = exports_motion},
              "How many frames, in place of an end. Automatic: as many as reach the end.");
    table.add("speed", exported<&ExportDef::speed>,
              {.range = {0.001, 1000}, .slider = logarithmic(0.05, 4)},
              "Seconds of the scene in each second of the result; 0.25 is slow motion.");
    table.add("loop", exported<&ExportDef::loop>,
              "Makes the scene repeat after its duration, with no seam and no cross-fade.");
    table.add("tile", exported<&ExportDef::tile>,
              "Frames the pool end to end and joins its ends, so that the picture tiles sideways.");

    table.begin_group("Picture");
    table.add("transparent", exported<&ExportDef::transparent>,
              "Leaves out the backdrop and the picture layers, and keeps alpha.");
    table.add("layer", exported<&ExportDef::part>,
              {.choices = {"all", "liquid", "droplets", "bodies", "splash"}},
              "One part of the scene alone. splash is all liquid above the rest level, with a "
              "feathered base.");
    table.add("normals", exported<&ExportDef::normals>,
              "A normal map, Y up, in place of the colours.");
    table.add("fit", exported<&ExportDef::fit>,
              "Fits the camera to the whole effect, spray included.");
    table.add("supersample", exported<&ExportDef::supersample>, {.range = {1, 4}},
              "Draws this many times larger each way, and averages.");
    table.add("motion_blur", exported<&ExportDef::motion_blur>, {.range = fraction},
              "The share of each frame's time that the shutter is open. Film's is 0.5.");
    table.add("blur_samples", exported<&ExportDef::blur_samples>,
              {.range = {2, 64}, .applies = exports_blur},
              "How many moments are averaged for that.");

    table.begin_group("Sheet");
    table.add(
        "padding", exported<&ExportDef::padding>,
        {.unit = "pixels",
         .range = {0, 256},
         .slider = linear(0, 16),
         .applies = exports_as<Format::sheet>},
        "Around each cell, filled with its edge so that filtering cannot bleed. A grid has none.");
    table.add("columns", exported<&ExportDef::columns>,
              {.range = any_side, .slider = linear(1, 32), .applies = exports_as<Format::sheet>},
              "With rows, makes a grid of equal cells that fill the texture, as Unity expects. "
              "Automatic: a padded sheet that is about square.");
    table.add("rows", exported<&ExportDef::rows>,
              {.range = any_side, .slider = linear(1, 32), .applies = exports_as<Format::sheet>},
              "The rows of that grid. Automatic: as many as the frames need.");
}

}  // namespace springwater::table
