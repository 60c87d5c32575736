#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "io/files.h"
#include "scene/scene.h"
#include "sim/water/blur.h"

namespace springwater {

enum class Engine : std::uint8_t { unity, godot, json };

/// Writes the files that give a game one of the scene's pools, and returns their paths. No file is
/// replaced until all are written, and none of `sources`, which the scene was read from, ever is.
/// Throws InputError or SystemError.
std::vector<Path> export_pool(const Scene& scene, std::size_t pool, Engine engine,
                              const Path& folder, std::span<const Path> sources = {});

/// The constants with which the article's own loop, at the reference density, moves most like a
/// pool. That loop is always Euler's, and has no guard.
struct ArticleLines {
    double springconstant = 0;
    double damping = 0;
    Passes passes;
    std::string csharp;                  ///< To paste over the article's.
    std::optional<std::string> warning;  ///< Set if that loop would diverge with them.
};

ArticleLines article_lines(const PoolDef& pool, double tick_rate);

}  // namespace springwater
