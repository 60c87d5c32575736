#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/geometry.h"
#include "scene/file/load.h"
#include "scene/table/parameter.h"

/// Each subcommand's options as they were typed, and the function that carries it out. Results go
/// to standard output, and failures are thrown.
namespace springwater::cli {

/// SCENE and its --set options.
struct SceneArgument {
    std::string name;
    std::vector<std::string> overrides;
    /// All that loading has read, even those that an override then replaced.
    std::shared_ptr<PictureStore> pictures = std::make_shared<PictureStore>();

    /// Those, and the scene's own file.
    std::vector<Path> files_read(const SceneText& source) const;
    /// Also prints the scene's warnings.
    Scene load(const SceneText& source) const;
    Scene load() const { return load(find_scene(name)); }
};

/// An option that holds a number. It stays text until its command reads it with a range.
struct NumberOption {
    std::string_view name;
    std::optional<std::string> text;

    /// Nothing if it was not given. Throws an InputError that names the option and the range.
    std::optional<double> number(Range range) const;
    std::optional<std::int64_t> whole(Range range) const;
};

struct WindowCommand {
    SceneArgument scene;
    std::optional<std::string> captures;
    std::string capture_size = "1920x1080";
    NumberOption scale{"--scale"};
};

/// An option that sets one key of [export], and is read and checked as that key is.
struct SettingOption {
    std::string_view name;
    std::string_view needs;  ///< What it is for, if not every render has a use for it.
    std::optional<std::string> text;
};

struct RenderCommand {
    SceneArgument scene;
    std::optional<std::string> output;
    std::optional<std::string> size;
    NumberOption fps{"--fps"};
    NumberOption time{"--time"};
    NumberOption from{"--from"};
    NumberOption to{"--to"};
    NumberOption frames{"--frames"};
    NumberOption speed{"--speed"};
    std::map<const Parameter*, SettingOption> settings;
    std::optional<std::string> grid;
    bool sheet = false;
    bool saved = false;
    bool stats = false;
};

struct SweepCommand {
    RenderCommand render;  ///< Of one cell.
    std::vector<std::string> variations;
};

struct SimulateCommand {
    SceneArgument scene;
    NumberOption ticks{"--ticks"};
    NumberOption every{"--every"};
    bool bodies = false;
};

struct CheckCommand {
    SceneArgument scene;
};

struct ExportCommand {
    SceneArgument scene;
    std::string engine;
    std::string folder;
    std::optional<std::string> pool;  ///< A name, or a number from 0.
};

struct InfoCommand {};

struct PresetsCommand {
    std::optional<std::string> name;
};

/// --help, --version and `keys`.
struct PrintCommand {
    std::string text;
};

using Command =
    std::variant<WindowCommand, RenderCommand, SweepCommand, SimulateCommand, CheckCommand,
                 ExportCommand, InfoCommand, PresetsCommand, PrintCommand>;

/// Throws InputError.
Command parse_command_line(std::vector<std::string> arguments);

void run(const RenderCommand& command);
void run(const SweepCommand& command);
void run(const SimulateCommand& command);
void run(const CheckCommand& command);
void run(const ExportCommand& command);
void run(const InfoCommand& command);

}  // namespace springwater::cli
