#pragma once

#include <optional>
#include <string>

#include "capture/encoding.h"
#include "io/files.h"

namespace springwater {

/// What to start as ffmpeg: the program that SPRINGWATER_FFMPEG names, or the one that the user has
/// chosen, or one beside this program, or else its bare name, to be looked for on the PATH.
Path ffmpeg_program();

/// Remembers the user's choice in their settings. Throws InputError if it is not ffmpeg.
void choose_ffmpeg(const Path& program);

/// The first line of `program -version`, or nothing if it is not an ffmpeg that answers.
std::optional<std::string> ffmpeg_version(const Path& program = ffmpeg_program());

/// What `program -encoders` prints, or nothing if it fails.
std::optional<std::string> ffmpeg_encoders(const Path& program);
bool lists_encoder(std::string_view listing, Encoder encoder);

/// One sentence on how to get it.
inline constexpr std::string_view how_to_get_ffmpeg =
    "install it (Debian: sudo apt install ffmpeg; Windows: winget install ffmpeg) and put it on "
    "the PATH or beside this program";

}  // namespace springwater
