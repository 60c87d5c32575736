#pragma once

#include <optional>
#include <string>

#include "io/files.h"

namespace springwater::bench {

struct Options {
    /// Does a token amount of each piece of work, to show that it runs.
    bool quick = false;
    /// What to run it on: a count of droplets, or for `frame` a preset or a scene's file.
    std::optional<std::string> subject;
    std::optional<Path> shot;           ///< Where to save the droplets' last frame.
    std::optional<Path> first_release;  ///< Its program, which `start` is compared with.

    int rounds(int full) const { return quick ? 1 : full; }
};

void solver(const Options& options);
void dense(const Options& options);
void flow(const Options& options);
void start(const Options& options);

// These need a current GL context.
void droplets(const Options& options);
void spray(const Options& options);
void crowns(const Options& options);
void frame(const Options& options);
void capture(const Options& options);
void seek(const Options& options);
void scaling(const Options& options);

}  // namespace springwater::bench
