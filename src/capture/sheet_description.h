#pragma once

#include "capture/output.h"

// The files that go with a sprite sheet's picture, and tell an engine how to play it.
namespace springwater {

struct SheetDescription {
    Path picture;
    SheetLayout layout;
    int frames = 0;
    double fps = 60;
    bool loops = false;
    Vec2 pivot{0};  ///< In a cell's pixels, from its top left.
    std::string frame_names;
    std::optional<double> pixels_per_unit;
    std::optional<double> motion_scale;
    std::optional<Path> normal_map;
    std::optional<Path> motion_map;
};

/// One kind of those files.
struct Sidecar {
    std::string_view extension;
    std::string (*text_for)(const SheetDescription& sheet) = nullptr;
    /// Whether a file's text is of this kind, and so may be replaced.
    bool (*recognises)(const std::string& text) = nullptr;

    Path beside(Path picture) const { return picture.replace_extension(extension); }
};

/// Aseprite's hash JSON, with the keys that PixiJS reads too; and Godot's SpriteFrames, if the
/// settings ask for it.
std::vector<Sidecar> sidecars_for(const ExportDef& settings);

/// Fills in {title}, {tag}, {extension} and {frame}. As in Aseprite, {frame001} counts from 1 in
/// three digits. Throws an InputError if the pattern has another name in braces, or no {frame}.
std::string frame_name(std::string_view pattern, std::string_view title, int frame);

}  // namespace springwater
