#pragma once

#include <optional>

#include "io/files.h"

namespace springwater::bench {

struct Options {
    /// Does a token amount of each piece of work, to show that it runs.
    bool quick = false;
    std::optional<Path> peers;
    std::optional<int> droplets;
    std::optional<Path> shot;  ///< Where to save the droplets' last frame.

    int rounds(int full) const { return quick ? 1 : full; }
};

void solver(const Options& options);
void dense(const Options& options);
void flow(const Options& options);

// These need a current GL context.
void droplets(const Options& options);
void crowns(const Options& options);
void frame(const Options& options);
void capture(const Options& options);
void seek(const Options& options);
void scaling(const Options& options);

}  // namespace springwater::bench
