#include <windows.h>

#include <algorithm>
#include <array>
#include <system_error>

#include "io/os.h"
#include "io/text_windows.h"

namespace springwater::os {
namespace {

// The statuses that a shell reports for SIGINT and SIGKILL.
constexpr UINT interrupted_status = 130;
constexpr UINT killed_status = 137;

struct Close {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, Close>;

void check(BOOL succeeded) {
    if (succeeded != FALSE) return;
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

Handle owned(HANDLE handle) {
    check(handle != nullptr && handle != INVALID_HANDLE_VALUE);
    return Handle(handle);
}

/// A file that lasts as long as its handles. Unlike a pipe it never fills, so nobody has to drain
/// it. Reading has a handle of its own, so that it does not move the writer's position.
class ScratchFile {
public:
    ScratchFile() {
        std::array<wchar_t, MAX_PATH + 1> folder{};
        std::array<wchar_t, MAX_PATH> name{};
        check(GetTempPathW(static_cast<DWORD>(folder.size()), folder.data()) != 0 &&
              GetTempFileNameW(folder.data(), L"spw", 0, name.data()) != 0);
        const auto open = [&](DWORD access, DWORD flags) {
            return owned(CreateFileW(name.data(), access,
                                     FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                     nullptr, OPEN_EXISTING, flags, nullptr));
        };
        writer_ = open(GENERIC_WRITE, FILE_FLAG_DELETE_ON_CLOSE);
        reader_ = open(GENERIC_READ, 0);
    }

    HANDLE writer() const { return writer_.get(); }

    std::string contents() const {
        std::string text;
        std::array<char, 65536> chunk{};
        while (true) {
            OVERLAPPED position{};
            position.Offset = static_cast<DWORD>(text.size());
            DWORD count = 0;
            ReadFile(reader_.get(), chunk.data(), static_cast<DWORD>(chunk.size()), &count,
                     &position);
            if (count == 0) return text;
            text.append(chunk.data(), count);
        }
    }

private:
    Handle writer_;
    Handle reader_;
};

/// Left to itself Windows would try the current folder first, where anything might have the name.
std::wstring find_program(const std::wstring& name) {
    const wchar_t* const folders = _wgetenv(L"PATH");
    std::wstring found(UNICODE_STRING_MAX_CHARS, 0);
    found.resize(SearchPathW(folders == nullptr ? L";" : folders, name.c_str(), L".exe",
                             static_cast<DWORD>(found.size()), found.data(), nullptr));
    if (found.empty()) throw std::system_error(ENOENT, std::generic_category());
    // Any other kind, such as a batch file, would be given to a shell.
    if (_wcsicmp(std::filesystem::path(found).extension().c_str(), L".exe") != 0) {
        throw std::system_error(ENOEXEC, std::generic_category());
    }
    return found;
}

/// The one string that the other program will split back into `arguments`. Backslashes are
/// special only before a quotation mark.
std::wstring command_line(const std::vector<std::string>& arguments) {
    std::string line;
    for (const std::string& argument : arguments) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;
        for (const char letter : argument) {
            if (letter == '"') line.append(backslashes + 1, '\\');
            backslashes = letter == '\\' ? backslashes + 1 : 0;
            line += letter;
        }
        line.append(backslashes, '\\') += '"';
    }
    return widened(line);
}

/// Whatever is in the job ends when this program does, however that happens.
Handle new_job() {
    Handle job = owned(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    check(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                  sizeof limits));
    return job;
}

/// Starts it suspended, with these as its input, output and errors. It inherits nothing else: a
/// copy of another's input would keep that open.
PROCESS_INFORMATION start(const std::vector<std::string>& arguments,
                          std::array<HANDLE, 3> streams) {
    const std::wstring program = find_program(widened(arguments.front()));
    std::wstring line = command_line(arguments);
    for (HANDLE stream : streams) {
        check(SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
    }

    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> storage(size);
    STARTUPINFOEXW startup{};
    startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data());
    check(InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size));
    const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)>
        attributes(startup.lpAttributeList, &DeleteProcThreadAttributeList);
    check(UpdateProcThreadAttribute(attributes.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                    streams.data(), sizeof streams, nullptr, nullptr));
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdInput = streams[0];
    startup.StartupInfo.hStdOutput = streams[1];
    startup.StartupInfo.hStdError = streams[2];

    // With a hidden console of its own, it does not get this one's Ctrl-C.
    PROCESS_INFORMATION started{};
    check(CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE,
                         CREATE_NO_WINDOW | CREATE_SUSPENDED | EXTENDED_STARTUPINFO_PRESENT,
                         nullptr, nullptr, &startup.StartupInfo, &started));
    return started;
}

}  // namespace

struct Process::Handles {
    ScratchFile output;
    ScratchFile errors;
    Handle job = new_job();
    Handle input;
    Handle process;
};

Process::Process(std::vector<std::string> arguments) : handles_(std::make_unique<Handles>()) {
    HANDLE read_end = nullptr;
    HANDLE write_end = nullptr;
    check(CreatePipe(&read_end, &write_end, nullptr, 1U << 20U));
    const Handle its_input(read_end);
    handles_->input.reset(write_end);

    const PROCESS_INFORMATION started =
        start(arguments, {read_end, handles_->output.writer(), handles_->errors.writer()});
    const Handle thread(started.hThread);
    handles_->process.reset(started.hProcess);
    AssignProcessToJobObject(handles_->job.get(), started.hProcess);
    ResumeThread(thread.get());
}

Process::~Process() {
    kill();
    wait();
}

void Process::kill() {
    TerminateProcess(handles_->process.get(), killed_status);
    TerminateJobObject(handles_->job.get(), killed_status);  // In case it only launches another.
}

bool Process::write(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1U << 20U));
        DWORD sent = 0;
        if (WriteFile(handles_->input.get(), bytes.data(), size, &sent, nullptr) == FALSE) {
            return false;
        }
        bytes = bytes.subspan(sent);
    }
    return true;
}

int Process::wait() {
    if (!status_) {
        handles_->input.reset();
        WaitForSingleObject(handles_->process.get(), INFINITE);
        DWORD status = killed_status;
        GetExitCodeProcess(handles_->process.get(), &status);
        status_ = static_cast<int>(status);
    }
    return *status_;
}

void Process::interrupt() {
    TerminateProcess(handles_->process.get(), interrupted_status);
}

std::string Process::output() const {
    return handles_->output.contents();
}

std::string Process::errors() const {
    return handles_->errors.contents();
}

}  // namespace springwater::os
