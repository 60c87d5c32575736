#include "capture/sheet_description.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "io/text.h"

namespace springwater {
namespace {

using Json = nlohmann::ordered_json;

std::string text_of(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json cell_at(const SheetDescription& sheet, int x, int y) {
    return {{"x", x}, {"y", y}, {"w", sheet.layout.cell.width}, {"h", sheet.layout.cell.height}};
}

Json frame_entry(const SheetDescription& sheet, int frame) {
    const Size cell = sheet.layout.cell;
    // Durations are whole milliseconds. Rounding each frame's start keeps their sum right.
    const auto start_of = [&](int number) { return std::llround(1000 * number / sheet.fps); };
    const Json pivot{{"x", sheet.pivot.x / cell.width}, {"y", sheet.pivot.y / cell.height}};
    return {{"frame", cell_at(sheet, sheet.layout.x_of(frame), sheet.layout.y_of(frame))},
            {"rotated", false},
            {"trimmed", false},
            {"spriteSourceSize", cell_at(sheet, 0, 0)},
            {"sourceSize", {{"w", cell.width}, {"h", cell.height}}},
            {"duration", start_of(frame + 1) - start_of(frame)},
            {"pivot", pivot},
            {"anchor", pivot}};
}

Json meta_of(const SheetDescription& sheet, const std::string& title) {
    const Json key{
        {"frame", 0},
        {"bounds", cell_at(sheet, 0, 0)},
        {"pivot", {{"x", std::llround(sheet.pivot.x)}, {"y", std::llround(sheet.pivot.y)}}}};
    const Json tag{
        {"name", title}, {"from", 0}, {"to", sheet.frames - 1}, {"direction", "forward"}};
    const Json slice{{"name", "waterline"}, {"color", "#0000ffff"}, {"keys", Json::array({key})}};
    Json meta{{"app", "Springwater"},
              {"version", "1"},
              {"image", to_utf8(sheet.picture.filename())},
              {"format", "RGBA8888"},
              {"size", {{"w", sheet.layout.size().width}, {"h", sheet.layout.size().height}}},
              {"scale", "1"},
              {"frameTags", Json::array({tag})},
              {"layers", Json::array()},
              {"slices", Json::array({slice})},
              {"frameRate", sheet.fps}};
    if (sheet.pixels_per_unit) meta["pixelsPerUnit"] = *sheet.pixels_per_unit;
    if (sheet.normal_map) meta["normalMap"] = to_utf8(sheet.normal_map->filename());
    if (sheet.motion_map) meta["motionMap"] = to_utf8(sheet.motion_map->filename());
    if (sheet.motion_scale) meta["motionScale"] = *sheet.motion_scale;
    return meta;
}

std::string aseprite_json(const SheetDescription& sheet) {
    const std::string title = to_utf8(sheet.picture.stem());
    Json::object_t frames;
    Json names = Json::array();
    for (int frame = 0; frame < sheet.frames; ++frame) {
        names.push_back(frame_name(sheet.frame_names, title, frame));
        frames.emplace_back(names.back(), frame_entry(sheet, frame));
    }
    const Json animations = Json::object({{title, names}});
    return text_of(
               {{"frames", frames}, {"animations", animations}, {"meta", meta_of(sheet, title)}},
               1) +
           '\n';
}

bool is_sheet_json(const std::string& text) {
    const Json earlier = Json::parse(text, nullptr, false);
    return earlier.contains("frames") && earlier.contains("meta");
}

constexpr std::string_view sprite_frames_mark = "; Written by Springwater";

/// In Godot 3's format, which Godot 4 reads too. An animated sprite is drawn about the middle of
/// its frame, so each has a margin that puts the pivot there.
std::string sprite_frames(const SheetDescription& sheet) {
    const Size cell = sheet.layout.cell;
    const glm::ivec2 past_middle =
        2 * glm::ivec2(std::lround(sheet.pivot.x), std::lround(sheet.pivot.y)) -
        glm::ivec2(cell.width, cell.height);
    std::string text = fmt::format(
        "[gd_resource type=\"SpriteFrames\" load_steps={} format=2]\n\n{}\n"
        "[ext_resource path={} type=\"Texture\" id=1]\n\n",
        sheet.frames + 2, sprite_frames_mark, text_of(to_utf8(sheet.picture.filename())));
    std::string list;
    for (int frame = 0; frame < sheet.frames; ++frame) {
        text += fmt::format(
            "[sub_resource type=\"AtlasTexture\" id={}]\natlas = ExtResource( 1 )\n"
            "region = Rect2( {}, {}, {}, {} )\nmargin = Rect2( {}, {}, {}, {} )\n\n",
            frame + 1, sheet.layout.x_of(frame), sheet.layout.y_of(frame), cell.width, cell.height,
            std::max(-past_middle.x, 0), std::max(-past_middle.y, 0), std::abs(past_middle.x),
            std::abs(past_middle.y));
        list += fmt::format("{}SubResource( {} )", frame > 0 ? ", " : "", frame + 1);
    }
    return text + fmt::format(
                      "[resource]\nanimations = [ {{\n\"frames\": [ {} ],\n\"loop\": {},\n"
                      "\"name\": \"default\",\n\"speed\": {:.6f}\n}} ]\n",
                      list, sheet.loops, sheet.fps);
}

bool is_own_sprite_frames(const std::string& text) {
    return text.find(sprite_frames_mark) != std::string::npos;
}

}  // namespace

std::vector<Sidecar> sidecars_for(const ExportDef& settings) {
    std::vector<Sidecar> sidecars{{".json", aseprite_json, is_sheet_json}};
    if (settings.sprite_frames) sidecars.push_back({".tres", sprite_frames, is_own_sprite_frames});
    return sidecars;
}

std::string frame_name(std::string_view pattern, std::string_view title, int frame) {
    const auto refuse = [whole = pattern] {
        throw InputError(
            "frame names must hold {{frame}}, and may hold {{title}}, as in "
            "\"{{title}}-{{frame}}\"; "
            "not {}",
            excerpt(whole));
    };
    std::string name;
    bool numbered = false;
    for (std::size_t open = 0; (open = pattern.find('{')) != std::string_view::npos;) {
        const std::size_t close = pattern.find('}', open);
        if (close == std::string_view::npos) refuse();
        name += pattern.substr(0, open);
        const std::string_view field = pattern.substr(open + 1, close - open - 1);
        pattern.remove_prefix(close + 1);
        if (field == "title" || field == "tag" || field == "extension") {
            name += field == "extension" ? "png" : title;
            continue;
        }
        const std::string_view first = field.substr(std::min<std::size_t>(5, field.size()));
        if (!field.starts_with("frame") || first.size() > 6 ||
            first.find_first_not_of("0123456789") != std::string_view::npos)
            refuse();
        name += fmt::format("{:0{}}", frame + static_cast<int>(parse_number(first).value_or(0)),
                            std::max<std::size_t>(first.size(), 1));
        numbered = true;
    }
    if (!numbered) refuse();
    return name.append(pattern);
}

}  // namespace springwater
