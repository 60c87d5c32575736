#include "capture/ffmpeg.h"

#include <fmt/format.h>

#include <cstdlib>
#include <future>

#include "core/error.h"
#include "io/os.h"
#include "io/text.h"

namespace springwater {
namespace {

Path choice_file() {
    return os::settings_folder() / "ffmpeg-path.txt";
}

/// What the program prints for one option. Nothing if it fails, or takes so long that it must have
/// hung.
std::optional<std::string> answer_to(const Path& program, const std::string& option) {
    try {
        os::Process ffmpeg({to_utf8(program), option});
        std::future<int> status = std::async(std::launch::async, [&] { return ffmpeg.wait(); });
        if (status.wait_for(std::chrono::seconds(5)) != std::future_status::ready) ffmpeg.kill();
        return status.get() == 0 ? std::optional(ffmpeg.output()) : std::nullopt;
    } catch (const SystemError&) {
        return std::nullopt;
    }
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
    if (!ffmpeg_version(program))
        throw InputError("{} does not run as ffmpeg; choose the program itself", to_utf8(program));
    write_file(choice_file(), to_utf8(full_path(program)) + "\n");
}

std::optional<std::string> ffmpeg_version(const Path& program) {
    const std::optional<std::string> said = answer_to(program, "-version");
    if (!said || !said->starts_with("ffmpeg version")) return std::nullopt;
    return said->substr(0, said->find_first_of("\r\n"));
}

std::optional<std::string> ffmpeg_encoders(const Path& program) {
    return answer_to(program, "-encoders");
}

bool lists_encoder(std::string_view listing, Encoder encoder) {
    // Its name follows its flags, and may also be a word of another's description.
    return listing.find(fmt::format(". {} ", name_of(encoder))) != std::string_view::npos ||
           listing.find(fmt::format("D {} ", name_of(encoder))) != std::string_view::npos;
}

}  // namespace springwater
