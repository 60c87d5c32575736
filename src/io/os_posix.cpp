#include <fcntl.h>
#include <fmt/format.h>
#include <pwd.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <mutex>
#include <sstream>
#include <system_error>

#include "io/os.h"

namespace springwater::os {
namespace {

/// A signal handler can reach nothing but static storage.
std::atomic<bool>& interrupt_flag() {
    static constinit std::atomic<bool> flag = false;
    return flag;
}

[[noreturn]] void fail(int code) {
    throw std::system_error(code, std::generic_category());
}

std::optional<std::filesystem::path> folder_from_environment(const char* name) {
    const char* const value = std::getenv(name);
    if (value == nullptr || *value != '/') return std::nullopt;
    return value;
}

std::filesystem::path home_folder() {
    if (const auto home = folder_from_environment("HOME")) return *home;
    const passwd* const user = getpwuid(getuid());
    return user == nullptr ? std::filesystem::temp_directory_path() : user->pw_dir;
}

/// A nameless file. Unlike a pipe it never fills, so nobody has to drain it.
File scratch_file() {
    File file(std::tmpfile());
    if (!file) fail(errno);
    fcntl(fileno(file.get()), F_SETFD, FD_CLOEXEC);
    return file;
}

std::string contents(const File& file) {
    std::string text;
    std::array<char, 65536> chunk{};
    while (true) {
        const ssize_t count =
            pread(fileno(file.get()), chunk.data(), chunk.size(), static_cast<off_t>(text.size()));
        if (count <= 0) return text;
        text.append(chunk.data(), count);
    }
}

}  // namespace

std::vector<std::string> start_program(int count, char** arguments) {
    return {arguments + std::min(count, 1), arguments + count};
}

void close_own_console() {}

void report_failure(const char* message) noexcept {
    std::fprintf(stderr, "%s\n", message);
}

File open_file(const std::filesystem::path& path, const char* mode) {
    return File(std::fopen(path.c_str(), (std::string(mode) + "e").c_str()));
}

bool flush_to_disk(std::FILE& file) {
    return std::fflush(&file) == 0 && fsync(fileno(&file)) == 0;
}

bool may_write(const std::filesystem::path& path) {
    return access(path.c_str(), W_OK) == 0;
}

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

std::vector<std::filesystem::path> fonts_for(std::u16string_view letters) {
    std::string pattern = "sans-serif:color=false:charset=";
    for (const char16_t letter : letters) pattern += fmt::format("{:x} ", unsigned{letter});
    std::vector<std::filesystem::path> fonts;
    try {
        Process search({"fc-match", "--sort", "--format=%{file}\\n", pattern});
        search.wait();
        std::istringstream lines(search.output());
        for (std::string line; fonts.size() < 4 && std::getline(lines, line);)
            fonts.emplace_back(line);
    } catch (const std::system_error&) {
        return {};  // The system has no fontconfig.
    }
    return fonts;
}

std::filesystem::path pictures_folder() {
    const std::filesystem::path home = home_folder();
    std::ifstream folders(folder_from_environment("XDG_CONFIG_HOME").value_or(home / ".config") /
                          "user-dirs.dirs");
    constexpr std::string_view key = "XDG_PICTURES_DIR=\"";
    constexpr std::string_view in_home = "$HOME/";
    for (std::string line; std::getline(folders, line);) {
        if (!line.starts_with(key) || !line.ends_with('"')) continue;
        const std::string folder = line.substr(key.size(), line.size() - key.size() - 1);
        if (folder.starts_with(in_home)) return home / folder.substr(in_home.size());
        if (folder.starts_with('/')) return folder;
    }
    return home / "Pictures";
}

std::filesystem::path settings_folder() {
    return folder_from_environment("XDG_CONFIG_HOME").value_or(home_folder() / ".config") /
           "springwater";
}

std::filesystem::path state_folder() {
    return folder_from_environment("XDG_STATE_HOME").value_or(home_folder() / ".local/state") /
           "springwater";
}

std::filesystem::path program_folder() {
    std::error_code unknown;
    return std::filesystem::read_symlink("/proc/self/exe", unknown).parent_path();
}

std::vector<std::filesystem::path> drives() {
    return {};
}

std::string_view driver_advice() {
    return "update the graphics driver, or draw without a GPU by installing Mesa (on Debian, "
           "libgl1-mesa-dri and libegl-mesa0) and setting LIBGL_ALWAYS_SOFTWARE=1";
}

FileLock::FileLock(const std::filesystem::path& path) : file_(open_file(path, "ab")) {
    // On a Windows share a lock also bars writing, so it is of one byte far past the file's end.
    const struct flock byte{
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = off_t{1} << 60U, .l_len = 1};
    if (file_ && fcntl(fileno(file_.get()), F_OFD_SETLK, &byte) != 0) file_.reset();
}

std::string timestamp() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d-%H%M%S", &local)};
}

void defer_interrupts() {
    struct sigaction action{};
    action.sa_handler = [](int) { interrupt_flag() = true; };
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction earlier{};
        sigaction(signal, &action, &earlier);
        // A signal that was ignored on purpose, as under nohup, stays ignored.
        if (earlier.sa_handler == SIG_IGN) sigaction(signal, &earlier, nullptr);
    }
}

bool interrupted() {
    return interrupt_flag();
}

struct Process::Handles {
    File output = scratch_file();
    File errors = scratch_file();
    int input = -1;
    pid_t id = 0;
    std::mutex reaping;  ///< Once it is reaped, its number may be another program's.
};

Process::Process(std::vector<std::string> arguments) : handles_(std::make_unique<Handles>()) {
    // A socket, because writing to a pipe with no reader raises SIGPIPE in the whole program.
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) fail(errno);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(handles_->output.get()), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(handles_->errors.get()), STDERR_FILENO);

    sigset_t interrupt;
    sigemptyset(&interrupt);
    sigaddset(&interrupt, SIGINT);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &interrupt);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    std::vector<char*> pointers;
    pointers.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) pointers.push_back(argument.data());
    pointers.push_back(nullptr);
    const int error =
        posix_spawnp(&handles_->id, pointers[0], &actions, &attributes, pointers.data(), environ);

    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (error != 0) {
        close(ends[0]);
        fail(error);
    }
    handles_->input = ends[0];
}

Process::~Process() {
    kill();
    wait();
}

void Process::kill() {
    const std::scoped_lock lock(handles_->reaping);
    if (!status_)
        ::kill(-handles_->id, SIGKILL);  // Its whole group, in case it is a wrapper script.
}

bool Process::write(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const ssize_t sent = send(handles_->input, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0) return false;
        bytes = bytes.subspan(sent);
    }
    return true;
}

int Process::wait() {
    if (!status_) {
        close(handles_->input);
        handles_->input = -1;
        siginfo_t ended{};
        while (waitid(P_PID, handles_->id, &ended, WEXITED | WNOWAIT) < 0 && errno == EINTR) {
        }
        const std::scoped_lock lock(handles_->reaping);
        int status = 0;
        waitpid(handles_->id, &status, 0);
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return *status_;
}

void Process::interrupt() {
    if (!status_) ::kill(handles_->id, SIGINT);
}

std::string Process::output() const {
    return contents(handles_->output);
}

std::string Process::errors() const {
    return contents(handles_->errors);
}

}  // namespace springwater::os
