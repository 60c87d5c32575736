#pragma once

#include <nlohmann/json.hpp>

#include "support/programs.h"

namespace springwater::test {

using Names = std::vector<std::string>;

/// The arguments of a render that is 160x90 unless `more` says otherwise.
Arguments small_render(const std::string& scene, const std::string& output, const Arguments& more);

/// Runs that, and requires it to succeed.
Outcome render(const Sandbox& sandbox, const std::string& output, const Arguments& more,
               const std::string& scene = "lake");

/// A sprite sheet that a render has written, read by its JSON.
struct Sheet {
    Sheet(const Sandbox& sandbox, const std::string& title, const std::string& suffix = "");

    nlohmann::ordered_json json;
    std::vector<Image> cells;  ///< Of the picture whose name has the suffix.
};

/// Puts a shell script in ffmpeg's place, and returns the PATH that finds it.
std::string fake_ffmpeg(const Sandbox& sandbox, const std::string& script);

}  // namespace springwater::test
