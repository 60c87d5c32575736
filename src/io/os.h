#pragma once

#include <atomic>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Every call that differs between operating systems, apart from making a GL context. What libuv
/// does alike on all of them is in os.cpp.
namespace springwater::os {

/// The first call of main(). Readies the standard streams for UTF-8 with plain line ends, and
/// returns the arguments after the program's name, in UTF-8.
std::vector<std::string> start_program(int count, char** arguments);

/// Closes the console that Windows opens for a program started from the desktop. A terminal that
/// the user typed in stays.
void close_own_console();

/// The program's last words: to standard error or, after close_own_console(), in a message box.
void report_failure(const char* message) noexcept;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// Appending makes a file if there is none. Creating fails if there is one.
enum class Access : std::uint8_t { read, append, create };

/// Null on failure, with errno set.
File open_file(const std::filesystem::path& path, Access access);

/// False on failure, with errno set.
bool flush_to_disk(std::FILE& file);

/// Whether this user is allowed to write to a file that exists.
bool may_write(const std::filesystem::path& path);

bool is_terminal(std::FILE* stream);

/// Where the user keeps pictures. It may not exist yet.
std::filesystem::path pictures_folder();

/// Where the program keeps the user's settings and presets, and where it keeps what it may have to
/// recover. They may not exist yet.
std::filesystem::path settings_folder();
std::filesystem::path state_folder();

/// The folder that this program's own file is in.
std::filesystem::path program_folder();

/// The roots that no folder leads up to: Windows's drives. Other systems have none.
std::vector<std::filesystem::path> drives();

/// What to do about a graphics driver that is missing or too old.
std::string_view driver_advice();

/// A few of the system's fonts that may have some of these letters, the likeliest first.
std::vector<std::filesystem::path> fonts_for(std::u16string_view letters);

/// A claim on a file, which it creates, that lasts no longer than this program, however it ends.
class FileLock {
public:
    /// Never waits. If another has the claim, or the file cannot be made, it is not held().
    explicit FileLock(const std::filesystem::path& path);
    bool held() const { return file_ != nullptr; }

private:
    std::shared_ptr<void> file_;
};

/// The local date and time, fit for a file's name: 2026-03-01-142530.
std::string timestamp();

/// From now on Ctrl-C and termination requests only set interrupted(), so that work can stop
/// tidily. A second one ends the program at once.
void defer_interrupts();
std::atomic<bool>& interrupted();

/// Another program, started with no shell. Its output is kept for reading. It does not get the
/// terminal's Ctrl-C, and it is killed if it outlives this object.
class Process {
public:
    /// The first argument is the program, looked for on the PATH. Throws SystemError.
    explicit Process(std::vector<std::string> arguments);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    Process(Process&&) = delete;
    Process& operator=(Process&&) = delete;

    /// Sends to its standard input. False if it has stopped reading.
    bool write(std::span<const std::byte> bytes);

    /// Ends its input, and waits for it and its output to end. Returns the exit status, or 128 plus
    /// the signal that ended it.
    int wait();

    /// Asks it to stop, as Ctrl-C would. Windows has no way to ask, and ends it.
    void interrupt();
    /// Ends it at once, with any programs that it started. Another thread may call this while one
    /// is in write() or wait().
    void kill();

    /// What it has written so far.
    std::string output() const;
    std::string errors() const;

private:
    struct Child;
    std::unique_ptr<Child> child_;
};

}  // namespace springwater::os
