#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>
#include <shlobj.h>
#include <sys/stat.h>
#include <windows.h>

#include <cerrno>

#include "io/files.h"
#include "io/text.h"

namespace springwater::os {
namespace {

BOOL WINAPI note_interrupt(DWORD event) {
    const bool first = !interrupted().exchange(true);
    // When the console closes, the program ends as soon as this returns. Give it time to tidy.
    if (event == CTRL_CLOSE_EVENT) Sleep(4000);
    return first ? TRUE : FALSE;
}

bool& reports_in_a_box() {
    static constinit bool flag = false;
    return flag;
}

Path known_folder(const KNOWNFOLDERID& id) {
    wchar_t* text = nullptr;
    const HRESULT result = SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &text);
    const OnExit release([&] { CoTaskMemFree(text); });
    return SUCCEEDED(result) ? text : std::filesystem::temp_directory_path();
}

/// Invalid text becomes U+FFFD.
std::string narrowed(std::wstring_view text) {
    std::string narrow(3 * text.size(), 0);
    narrow.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                      narrow.data(), static_cast<int>(narrow.size()), nullptr,
                                      nullptr));
    return narrow;
}

}  // namespace

std::vector<std::string> start_program(int /*count*/, char** /*arguments*/) {
    for (std::FILE* const stream : {stdout, stderr}) {
        if (!is_terminal(stream)) _setmode(_fileno(stream), _O_BINARY);
    }
    // GLFW unloads this as it ends, which under Wine can fault a thread that is still inside it.
    LoadLibraryExW(L"xinput1_4.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);

    int count = 0;
    const auto wide = owned(CommandLineToArgvW(GetCommandLineW(), &count), &LocalFree);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) arguments.push_back(narrowed(wide.get()[index]));
    return arguments;
}

void close_own_console() {
    DWORD only_user = 0;
    if (!is_terminal(stderr) || GetConsoleProcessList(&only_user, 1) != 1) return;
    for (std::FILE* const stream : {stdout, stderr}) {
        if (is_terminal(stream)) std::freopen("NUL", "w", stream);
    }
    FreeConsole();
    reports_in_a_box() = true;
}

void report_failure(const char* message) noexcept {
    try {
        if (reports_in_a_box()) {
            MessageBoxW(nullptr, path_from_utf8(printable(message)).c_str(), L"Springwater",
                        MB_ICONERROR);
        } else {
            fmt::print(stderr, "{}\n", message);  // Unlike fprintf, it gives a console UTF-16.
        }
    } catch (const std::exception&) {
        std::fprintf(stderr, "%s\n", message);
    }
}

// Not _wfopen, which has no "x" in the C library that every Windows carries.
File open_file(const Path& path, Access access) {
    const int writing = _O_WRONLY | _O_CREAT | (access == Access::append ? _O_APPEND : _O_EXCL);
    const int flags = _O_BINARY | _O_NOINHERIT | (access == Access::read ? _O_RDONLY : writing);
    const int descriptor = _wopen(path.c_str(), flags, _S_IREAD | _S_IWRITE);
    if (descriptor < 0) {
        const DWORD attributes = GetFileAttributesW(path.c_str());
        if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
            errno = (flags & _O_EXCL) != 0 ? EEXIST : EISDIR;
        return nullptr;
    }
    return File(_fdopen(descriptor, access == Access::read ? "rb" : "ab"));
}

bool flush_to_disk(std::FILE& file) {
    return std::fflush(&file) == 0 && _commit(_fileno(&file)) == 0;
}

std::vector<Path> fonts_for(std::u16string_view /*letters*/) {
    // Japanese and Chinese draw the letters that they share differently.
    const bool japanese = PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_JAPANESE;
    std::vector<Path> fonts;
    for (const char* const name :
         {"segoeui.ttf", japanese ? "YuGothM.ttc" : "msyh.ttc",
          japanese ? "msyh.ttc" : "YuGothM.ttc", "malgun.ttf", "LeelawUI.ttf", "Nirmala.ttf",
          "Nirmala.ttc", "ebrima.ttf", "seguisym.ttf"})
        fonts.push_back(known_folder(FOLDERID_Fonts) / name);
    return fonts;
}

Path pictures_folder() {
    return known_folder(FOLDERID_Pictures);
}

Path settings_folder() {
    return known_folder(FOLDERID_RoamingAppData) / "Springwater";
}

Path state_folder() {
    return known_folder(FOLDERID_LocalAppData) / "Springwater";
}

std::vector<Path> drives() {
    std::vector<Path> roots;
    const DWORD letters = GetLogicalDrives();
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        if ((letters >> (letter - 'A') & 1U) != 0) roots.emplace_back(fmt::format("{}:/", letter));
    }
    return roots;
}

std::string_view driver_advice() {
    return "install the latest graphics driver from NVIDIA, AMD or Intel. A virtual machine or a "
           "remote desktop may have none: there, put Mesa's opengl32.dll and the files that come "
           "with it beside springwater.exe";
}

FileLock::FileLock(const Path& path) {
    // As on other systems, the file can still be read, written and removed: it is shared in every
    // way, and the byte that is locked lies far past its end.
    HANDLE handle = CreateFileW(path.c_str(), GENERIC_READ,
                                FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE) return;
    file_.reset(handle, CloseHandle);
    if (LockFile(handle, 0, MAXLONG, 1, 0) == FALSE) file_.reset();
}

void defer_interrupts() {
    [[maybe_unused]] static const BOOL once = SetConsoleCtrlHandler(note_interrupt, TRUE);
}

}  // namespace springwater::os
