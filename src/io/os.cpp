#include "io/os.h"

#include <fmt/chrono.h>
#include <uv.h>

#include <algorithm>
#include <array>
#include <bit>
#include <csignal>

#include "core/error.h"
#include "io/files.h"

namespace springwater::os {
namespace {

void check_uv(int error) {
    if (error != 0) throw SystemError(uv_strerror(error));
}

void close_handle(uv_handle_t* handle, void* /*context*/ = nullptr) {
    if (uv_is_closing(handle) == 0) uv_close(handle, nullptr);
}

void close_loop(uv_loop_t* loop) {
    uv_walk(loop, close_handle, nullptr);
    uv_run(loop, UV_RUN_DEFAULT);
    uv_loop_close(loop);
}

// libuv starts a program and talks to it. It leaves each system three things: where programs are
// looked for, how one is ended along with those that it started, and what a broken pipe does.
#ifdef _WIN32

/// With a hidden console of its own, it does not get this one's Ctrl-C.
constexpr unsigned spawn_flags = UV_PROCESS_WINDOWS_HIDE;

/// libuv would try the current folder first, where anything might have the name.
std::string find_program(const std::string& name) {
    const wchar_t* const folders = _wgetenv(L"PATH");
    std::wstring found(UNICODE_STRING_MAX_CHARS, 0);
    found.resize(SearchPathW(folders == nullptr ? L";" : folders, path_from_utf8(name).c_str(),
                             L".exe", static_cast<DWORD>(found.size()), found.data(), nullptr));
    if (found.empty()) check_uv(UV_ENOENT);
    // Any other kind, such as a batch file, would be given to a shell.
    if (extension_of(found) != ".exe") throw SystemError("it is not an .exe");
    return to_utf8(found);
}

std::function<void()> killer_of_group(const uv_process_t& leader) {
    const std::shared_ptr<void> job(CreateJobObjectW(nullptr, nullptr), CloseHandle);
    AssignProcessToJobObject(job.get(), leader.process_handle);
    return [job, process = leader.process_handle] {
        TerminateProcess(process, 128 + SIGKILL);
        TerminateJobObject(job.get(), 128 + SIGKILL);
    };
}

void survive_broken_pipes() {}

#else

/// In a session of its own, it leads a process group and does not get the terminal's Ctrl-C.
constexpr unsigned spawn_flags = UV_PROCESS_DETACHED;

std::string find_program(const std::string& name) {
    return name;
}

std::function<void()> killer_of_group(const uv_process_t& leader) {
    return [id = leader.pid] { uv_kill(-id, SIGKILL); };
}

/// In this thread alone, so that `springwater simulate | head` still ends quietly.
void survive_broken_pipes() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

#endif

}  // namespace

bool may_write(const Path& path) {
    uv_fs_t request;
    const OnExit cleanup([&] { uv_fs_req_cleanup(&request); });
    return uv_fs_access(nullptr, &request, to_utf8(path).c_str(), W_OK, nullptr) == 0;
}

bool is_terminal(std::FILE* stream) {
    return uv_guess_handle(fileno(stream)) == UV_TTY;
}

Path program_folder() {
    std::string name(std::size_t{1} << 15U, 0);
    std::size_t length = name.size();
    name.resize(uv_exepath(name.data(), &length) == 0 ? length : 0);
    return path_from_utf8(name).parent_path();
}

std::string timestamp() {
    const std::time_t now = std::time(nullptr);
    return fmt::format("{:%Y-%m-%d-%H%M%S}", *std::localtime(&now));
}

std::atomic<bool>& interrupted() {
    static constinit std::atomic<bool> flag = false;  // A signal handler can reach nothing else.
    return flag;
}

struct Process::Child : uv_process_t {
    /// One of a program's standard streams, and what has come out of it.
    struct Stream : uv_pipe_t {
        std::string text;
        std::array<char, 65536> chunk;

        uv_stream_t* stream() { return reinterpret_cast<uv_stream_t*>(this); }

        uv_stdio_container_t connect(uv_loop_t& owner, int direction) {
            uv_pipe_init(&owner, this, 0);
            return {std::bit_cast<uv_stdio_flags>(UV_CREATE_PIPE | direction), {stream()}};
        }

        void collect() {
            uv_read_start(
                stream(),
                [](uv_handle_t* self, std::size_t, uv_buf_t* room) {
                    *room = uv_buf_init(reinterpret_cast<Stream*>(self)->chunk.data(),
                                        sizeof(Stream::chunk));
                },
                [](uv_stream_t* self, ssize_t count, const uv_buf_t* room) {
                    if (count > 0) reinterpret_cast<Stream*>(self)->text.append(room->base, count);
                });
        }
    };

    Stream input, output, errors;
    std::optional<int> status;
    std::function<void()> kill_group;
    std::atomic<bool> gone = false;  ///< Its number may now be another program's.
    uv_loop_t events;                ///< It runs only within Process's calls.
    std::unique_ptr<uv_loop_t, decltype(&close_loop)> closer{nullptr, close_loop};

    void run(uv_run_mode mode) { gone = uv_run(&events, mode) == 0; }
};

Process::Process(std::vector<std::string> arguments) : child_(std::make_unique<Child>()) {
    uv_loop_t& loop = child_->events;
    check_uv(uv_loop_init(&loop));
    child_->closer.reset(&loop);
    const std::string program = find_program(arguments.front());
    std::vector<char*> pointers(arguments.size() + 1);
    std::ranges::transform(arguments, pointers.begin(),
                           [](std::string& text) { return text.data(); });
    std::array streams{child_->input.connect(loop, UV_READABLE_PIPE),
                       child_->output.connect(loop, UV_WRITABLE_PIPE),
                       child_->errors.connect(loop, UV_WRITABLE_PIPE)};
    const uv_process_options_t options{
        .exit_cb =
            [](uv_process_t* child, std::int64_t status, int signal) {
                static_cast<Child*>(child)->status =
                    signal == 0 ? static_cast<int>(status) : 128 + signal;
            },
        .file = program.c_str(),
        .args = pointers.data(),
        .flags = spawn_flags,
        .stdio_count = streams.size(),
        .stdio = streams.data()};
    check_uv(uv_spawn(&loop, child_.get(), &options));
    child_->kill_group = killer_of_group(*child_);
    child_->output.collect();
    child_->errors.collect();
}

Process::~Process() {
    kill();
    while (!child_->status) child_->run(UV_RUN_ONCE);
}

bool Process::write(std::span<const std::byte> bytes) {
    survive_broken_pipes();
    struct Request : uv_write_t {
        std::optional<int> error;
    } request{};
    const uv_buf_t buffer =
        uv_buf_init(const_cast<char*>(reinterpret_cast<const char*>(bytes.data())),
                    static_cast<unsigned>(bytes.size()));
    const auto done = [](uv_write_t* self, int error) {
        static_cast<Request*>(self)->error = error;
    };
    if (uv_write(&request, child_->input.stream(), &buffer, 1, done) != 0) return false;
    while (!request.error) child_->run(UV_RUN_ONCE);
    return request.error == 0;
}

int Process::wait() {
    close_handle(reinterpret_cast<uv_handle_t*>(&child_->input));
    child_->run(UV_RUN_DEFAULT);
    return *child_->status;
}

void Process::interrupt() {
    if (!child_->status) uv_process_kill(child_.get(), SIGINT);
}

void Process::kill() {
    if (!child_->gone) child_->kill_group();
}

std::string Process::output() const {
    child_->run(UV_RUN_NOWAIT);
    return child_->output.text;
}

std::string Process::errors() const {
    child_->run(UV_RUN_NOWAIT);
    return child_->errors.text;
}

}  // namespace springwater::os
