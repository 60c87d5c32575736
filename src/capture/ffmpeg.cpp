#include "capture/ffmpeg.h"

#include <fmt/format.h>

#include <cstdlib>
#include <system_error>

#include "core/error.h"
#include "core/os.h"
#include "core/text.h"

namespace springwater {
namespace {

Path choice_file() {
    return os::settings_folder() / "ffmpeg-path.txt";
}

bool is_file(const Path& path) {
    std::error_code unreadable;
    return std::filesystem::is_regular_file(path, unreadable);
}

}  // namespace

Path ffmpeg_program() {
    if (const char* const named = std::getenv("SPRINGWATER_FFMPEG");
        named != nullptr && *named != 0)
        return named;
    if (is_file(choice_file())) {
        Path chosen = path_from_utf8(trimmed(read_file(choice_file(), std::size_t{1} << 20U)));
        if (is_file(chosen)) return chosen;
    }
    for (const char* const name : {"ffmpeg", "ffmpeg.exe"}) {
        if (is_file(os::program_folder() / name)) return os::program_folder() / name;
    }
    return "ffmpeg";
}

void choose_ffmpeg(const Path& program) {
    if (!ffmpeg_version(program)) {
        throw InputError(
            fmt::format("{} does not run as ffmpeg; choose the program itself", to_utf8(program)));
    }
    write_file(choice_file(), to_utf8(full_path(program)) + "\n");
}

std::optional<std::string> ffmpeg_version(const Path& program) {
    try {
        os::Process ffmpeg({to_utf8(program), "-version"});
        if (ffmpeg.wait() != 0) return std::nullopt;
        const std::string said = ffmpeg.output();
        if (!said.starts_with("ffmpeg version")) return std::nullopt;
        return said.substr(0, said.find_first_of("\r\n"));
    } catch (const std::system_error&) {
        return std::nullopt;
    }
}

}  // namespace springwater
