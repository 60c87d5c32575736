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

bool exports_video(const Scene& scene, std::size_t /*item*/) {
    return scene.exported.is_video() && scene.exported.format != Format::apng;
}

bool exports_vectors(const Scene& scene, std::size_t /*item*/) {
    return scene.exported.has_motion_vectors();
}

bool exports_to_scale(const Scene& scene, std::size_t /*item*/) {
    return scene.exported.pixels_per_unit.has_value();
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
              {.choices = {"png", "frames", "sheet", "mp4", "webm", "mov", "gif", "apng", "webp"}},
              "A still, numbered frames, a sprite sheet, or a kind of video or animation.");
    table.add("file", exported<&ExportDef::file>,
              "Where it goes, from the scene's folder. Empty: a new name in the captures folder.");
    table.add("width", exported<&ExportDef::width>, side(3840),
              "Of the picture, or of one cell of a sheet.");
    table.add("height", exported<&ExportDef::height>, side(2160),
              "Of the picture, or of one cell of a sheet.");
    table.add("quality", exported<&ExportDef::quality>,
              {.range = {1, 100}, .applies = exports_video},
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
    table.add("trim", exported<&ExportDef::trim>, {.applies = exports_motion},
              "Runs from the first hit until the last liquid has landed. A given number of frames "
              "is spread over that.");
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

    table.begin_group("Maps");
    table.add("with_normals", exported<&ExportDef::with_normals>,
              "Also writes a normal map, as NAME_normals.");
    table.add("with_motion_vectors", exported<&ExportDef::with_motion_vectors>,
              "Also writes motion vectors, as NAME_motion.");
    table.add("normals", exported<&ExportDef::normals>,
              "A normal map, Y up, in place of the colours.");
    table.add(
        "motion_vectors", exported<&ExportDef::motion_vectors>,
        "Motion vectors, with which an engine blends between frames, in place of the colours.");
    table.add("motion_scale", exported<&ExportDef::motion_scale>,
              {.range = {0.001, 1}, .slider = logarithmic(0.01, 1), .applies = exports_vectors},
              "The share of the picture that the longest vector stands for. Automatic: just "
              "enough for the fastest thing.");

    table.begin_group("Framing");
    table.add("fit", exported<&ExportDef::fit>,
              "Fits the camera to the whole effect, spray included.");
    table.add("pixels_per_unit", exported<&ExportDef::pixels_per_unit>,
              {.range = {0.001, 100'000}, .slider = logarithmic(4, 256)},
              "A fixed scale, with the pivot on a whole pixel, so that a set of sheets match. "
              "Automatic: the camera's width fills the picture.");
    table.add("crop", exported<&ExportDef::crop>, {.applies = exports_to_scale},
              "Makes the picture just large enough for the effect at that scale.");
    table.add("strays", exported<&ExportDef::strays>, {.range = {0, 0.5}, .slider = linear(0, 0.2)},
              "The share of the spray that a fit may leave out. Drops then shrink away before "
              "they get to the picture's edge.");

    table.begin_group("Sampling");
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
    table.add("frame_names", exported<&ExportDef::frame_names>,
              {.applies = exports_as<Format::sheet>},
              "The JSON's key for each frame, with {title} and {frame} as in Aseprite. Phaser "
              "needs {frame} alone.");
    table.add("sprite_frames", exported<&ExportDef::sprite_frames>,
              {.applies = exports_as<Format::sheet>},
              "Also writes NAME.tres, a SpriteFrames for Godot.");
}

}  // namespace springwater::table
