#pragma once

#include "support/programs.h"

namespace springwater::test {

using Names = std::vector<std::string>;

/// The arguments of a render that is 160x90 unless `more` says otherwise.
Arguments small_render(const std::string& scene, const std::string& output, const Arguments& more);

/// Runs that, and requires it to succeed.
Outcome render(const Sandbox& sandbox, const std::string& output, const Arguments& more,
               const std::string& scene = "lake");

/// Puts a shell script in ffmpeg's place, and returns the PATH that finds it.
std::string fake_ffmpeg(const Sandbox& sandbox, const std::string& script);

}  // namespace springwater::test
