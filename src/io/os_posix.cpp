#include <fcntl.h>
#include <fmt/format.h>
#include <fontconfig/fontconfig.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <optional>

#include "io/files.h"

namespace springwater::os {
namespace {

std::optional<Path> folder_from_environment(const char* name) {
    const char* const value = std::getenv(name);
    if (value == nullptr || *value != '/') return std::nullopt;
    return value;
}

Path home_folder() {
    if (const auto home = folder_from_environment("HOME")) return *home;
    const passwd* const user = getpwuid(getuid());
    return user == nullptr ? std::filesystem::temp_directory_path() : user->pw_dir;
}

}  // namespace

std::vector<std::string> start_program(int count, char** arguments) {
    return {arguments + std::min(count, 1), arguments + count};
}

void close_own_console() {}

void report_failure(const char* message) noexcept {
    std::fprintf(stderr, "%s\n", message);
}

File open_file(const Path& path, Access access) {
    constexpr std::array modes{"rbe", "abe", "wbxe"};  // With e, no other program inherits it.
    return File(std::fopen(path.c_str(), modes.at(static_cast<std::size_t>(access))));
}

bool flush_to_disk(std::FILE& file) {
    return std::fflush(&file) == 0 && fsync(fileno(&file)) == 0;
}

std::vector<Path> fonts_for(std::u16string_view letters) {
    std::string name = "sans-serif:color=false:charset=";
    for (const char16_t letter : letters) name += fmt::format("{:x} ", unsigned{letter});
    const auto config = owned(FcInitLoadConfigAndFonts(), FcConfigDestroy);
    const auto pattern =
        owned(FcNameParse(reinterpret_cast<const FcChar8*>(name.c_str())), FcPatternDestroy);
    FcConfigSubstitute(config.get(), pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());
    FcResult result{};
    const auto sorted =
        owned(FcFontSort(config.get(), pattern.get(), FcTrue, nullptr, &result), FcFontSetDestroy);
    std::vector<Path> fonts;
    for (int index = 0; sorted && index < std::min(sorted->nfont, 4); ++index) {
        FcChar8* file = nullptr;
        if (FcPatternGetString(sorted->fonts[index], FC_FILE, 0, &file) == FcResultMatch)
            fonts.emplace_back(reinterpret_cast<const char*>(file));
    }
    return fonts;
}

Path pictures_folder() {
    const Path home = home_folder();
    std::ifstream folders(folder_from_environment("XDG_CONFIG_HOME").value_or(home / ".config") /
                          "user-dirs.dirs");
    constexpr std::string_view key = "XDG_PICTURES_DIR=\"";
    constexpr std::string_view in_home = "$HOME/";
    for (std::string line; std::getline(folders, line);) {
        if (!line.starts_with(key) || !line.ends_with('"')) continue;
        std::string folder = line.substr(key.size(), line.size() - key.size() - 1);
        if (folder.starts_with(in_home)) return home / folder.substr(in_home.size());
        if (folder.starts_with('/')) return folder;
    }
    return home / "Pictures";
}

Path settings_folder() {
    return folder_from_environment("XDG_CONFIG_HOME").value_or(home_folder() / ".config") /
           "springwater";
}

Path state_folder() {
    return folder_from_environment("XDG_STATE_HOME").value_or(home_folder() / ".local/state") /
           "springwater";
}

std::vector<Path> drives() {
    return {};
}

std::string_view driver_advice() {
    return "update the graphics driver, or draw without a GPU by installing Mesa (on Debian, "
           "libgl1-mesa-dri and libegl-mesa0) and setting LIBGL_ALWAYS_SOFTWARE=1";
}

FileLock::FileLock(const Path& path) {
    File file = open_file(path, Access::append);
    // On a Windows share a lock also bars writing, so it is of one byte far past the file's end.
    const struct flock byte{
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = off_t{1} << 60U, .l_len = 1};
    if (file && fcntl(fileno(file.get()), F_OFD_SETLK, &byte) == 0) file_ = std::move(file);
}

void defer_interrupts() {
    struct sigaction action{};
    action.sa_handler = [](int) { interrupted() = true; };
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction earlier{};
        sigaction(signal, &action, &earlier);
        // A signal that was ignored on purpose, as under nohup, stays ignored.
        if (earlier.sa_handler == SIG_IGN) sigaction(signal, &earlier, nullptr);
    }
}

}  // namespace springwater::os
