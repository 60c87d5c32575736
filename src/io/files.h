#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/scope.h"
#include "io/os.h"

namespace springwater {

using Path = std::filesystem::path;

/// Text is UTF-8 throughout the program, whatever the system's paths are.
std::string to_utf8(const Path& path);
Path path_from_utf8(std::string_view text);

/// The absolute path, with links and dots resolved as far as it exists. Empty is the current
/// folder.
Path full_path(const Path& path);

/// The extension in lower case, with its dot.
std::string extension_of(const Path& path);

// These three follow links, and are false for a path that cannot be looked at.
bool is_there(const Path& path);
bool is_file(const Path& path);
bool is_folder(const Path& path);

/// A folder's files that have this extension, in order. None if it cannot be read.
std::vector<Path> files_in(const Path& folder, std::string_view extension);

/// Throws InputError if the file cannot be read or holds more than `limit` bytes.
std::string read_file(const Path& path, std::size_t limit);

/// A file's first few thousand bytes, by which its format is known. Throws InputError.
std::string read_start(const Path& path);

/// Throws SystemError if there is something at `path` that a new file must not replace: a folder,
/// a pipe, a device, or a file that is read-only.
void check_replaceable(const Path& path);

/// Throws InputError if `output` is one of `inputs`, under any name or through any link.
void check_not_an_input(const Path& output, std::span<const Path> inputs);

/// A file that is written under a temporary name beside `destination`, and takes its place only
/// on commit(). Until then an earlier file there is untouched; if dropped, it leaves nothing. A
/// link is written through.
class PendingFile {
public:
    /// Makes any missing folders. Throws SystemError if nothing can be written there.
    explicit PendingFile(const Path& destination);

    const Path& temporary() const { return temporary_; }
    void write(std::string_view bytes);
    void commit();

private:
    void discard();

    Path destination_;
    Path temporary_;
    std::optional<os::FileLock> claim_;  ///< Shows other programs that it is not abandoned.
    OnExit discard_{[this] { discard(); }};
};

/// Removes the temporary files that killed programs have left where `destination` would be written.
void remove_abandoned_parts(const Path& destination);

/// Replaces the file whole or not at all.
void write_file(const Path& path, std::string_view bytes);

/// Creates an empty file named `wanted` or, if that exists, `wanted` with -2, -3... after its stem.
/// Creating it reserves the name, even against another running program.
Path reserve_new_file(const Path& wanted);

/// Holds a name from reserve_new_file(), and gives it up if nothing was written under it.
class ReservedName {
public:
    explicit ReservedName(const Path& wanted) : path_(reserve_new_file(wanted)) {}

    const Path& path() const { return path_; }

private:
    void release();

    Path path_;
    OnExit release_{[this] { release(); }};
};

}  // namespace springwater
