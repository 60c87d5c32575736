#include "io/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <random>

#include "core/error.h"
#include "io/text.h"

namespace springwater {
namespace {

namespace fs = std::filesystem;

std::string last_error() {
    return std::generic_category().message(errno);
}

[[noreturn]] void cannot_write(const Path& path, std::string_view reason) {
    throw SystemError("cannot write {}: {}", to_utf8(path), reason);
}

/// As reserve_new_file(), with failures reported against `subject`.
Path reserve(const Path& wanted, const Path& subject) {
    std::error_code error;
    if (wanted.has_parent_path()) fs::create_directories(wanted.parent_path(), error);
    if (error) cannot_write(subject, error.message());
    Path path = wanted;
    for (int copy = 2; !os::open_file(path, os::Access::create); ++copy) {
        if (errno != EEXIST) cannot_write(subject, last_error());
        path.replace_filename(wanted.stem());
        path += fmt::format("-{}", copy);
        path += wanted.extension();
    }
    return path;
}

/// Writing through a link must make or replace the file that it points to, and keep the link.
Path without_link(const Path& path) {
    constexpr int longest_chain = 40;
    Path target = path;
    std::error_code error;
    for (int links = 0; fs::is_symlink(target, error); ++links) {
        if (links == longest_chain) cannot_write(path, std::generic_category().message(ELOOP));
        target = target.parent_path() / fs::read_symlink(target, error);
    }
    return target;
}

constexpr std::string_view part_stem = ".springwater";
constexpr std::string_view part_extension = ".part";

/// All of a file or, if it is longer, a little over `enough` of it.
std::string read_some(const Path& path, std::size_t enough) {
    const os::File file = os::open_file(path, os::Access::read);
    std::string bytes;
    std::array<char, 4096> chunk{};
    while (file && std::ferror(file.get()) == 0) {
        if (std::feof(file.get()) != 0 || bytes.size() > enough) return bytes;
        bytes.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file.get()));
    }
    throw InputError("cannot read {}: {}", to_utf8(path), last_error());
}

}  // namespace

std::string to_utf8(const Path& path) {
    // Not generic_u8string(), which would halve the two slashes that start a network path.
    std::u8string text = path.u8string();
    std::ranges::replace(text, static_cast<char8_t>(Path::preferred_separator), u8'/');
    return {text.begin(), text.end()};
}

Path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

Path full_path(const Path& path) {
    // MinGW's library takes the //server/share of a network path for folders on the current drive.
    if (Path::preferred_separator != '/' && to_utf8(path).starts_with("//")) return path;
    std::error_code error;
    const Path absolute = fs::absolute(path.empty() ? "." : path, error);
    const Path resolved = fs::weakly_canonical(absolute, error);
    return error ? absolute.lexically_normal() : resolved;
}

std::string extension_of(const Path& path) {
    return lowered(to_utf8(path.extension()));
}

bool is_there(const Path& path) {
    std::error_code unreadable;
    return fs::exists(path, unreadable);
}

bool is_file(const Path& path) {
    std::error_code unreadable;
    return fs::is_regular_file(path, unreadable);
}

bool is_folder(const Path& path) {
    std::error_code unreadable;
    return fs::is_directory(path, unreadable);
}

std::vector<Path> files_in(const Path& folder, std::string_view extension) {
    std::vector<Path> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (extension_of(entry->path()) == extension) files.push_back(entry->path());
    }
    std::ranges::sort(files);
    return files;
}

std::string read_file(const Path& path, std::size_t limit) {
    std::string bytes = read_some(path, limit);
    if (bytes.size() <= limit) return bytes;
    throw InputError("{} is larger than the limit of {} MiB", to_utf8(path), limit >> 20U);
}

std::string read_start(const Path& path) {
    return read_some(path, 0);
}

void check_replaceable(const Path& path) {
    std::error_code missing;
    const fs::file_status status = fs::status(path, missing);
    if (!fs::exists(status)) return;
    if (fs::is_directory(status)) cannot_write(path, std::generic_category().message(EISDIR));
    if (!fs::is_regular_file(status))
        cannot_write(path, "it is a pipe or a device; name an ordinary file");
    // Renaming over a file needs no leave from it, and an administrator may write to any.
    constexpr fs::perms writing =
        fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if ((status.permissions() & writing) == fs::perms::none || !os::may_write(path))
        cannot_write(path, "it is read-only; allow writing to it, or choose another name");
}

void check_not_an_input(const Path& output, std::span<const Path> inputs) {
    // Writing makes any missing folders, after which "new/../a.png" is a.png.
    const Path written = full_path(output);
    std::error_code missing;
    if (!fs::exists(written, missing)) return;
    for (const Path& input : inputs) {
        if (!fs::equivalent(written, input, missing)) continue;
        throw InputError(
            "{} is one of the scene's own files, and would be replaced; choose another name",
            to_utf8(output));
    }
}

PendingFile::PendingFile(const Path& destination) : destination_(without_link(destination)) {
    check_replaceable(full_path(destination_));
    // Another program may clear the file away before it is claimed, so no name is used twice. Where
    // nothing can be locked, nothing is cleared either, and the last try stands.
    for (int tries = 0; tries < 3; ++tries) {
        discard();
        temporary_ = reserve(
            destination_.parent_path() /
                fmt::format("{}-{:08x}{}", part_stem, std::random_device()(), part_extension),
            destination_);
        if (claim_.emplace(temporary_).held() && is_there(temporary_)) break;
    }
}

void PendingFile::discard() {
    std::error_code ignored;
    if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void PendingFile::write(std::string_view bytes) {
    const os::File file = os::open_file(temporary_, os::Access::append);
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        !os::flush_to_disk(*file))
        cannot_write(destination_, last_error());
}

void PendingFile::commit() {
    std::error_code error;
    const fs::file_status earlier = fs::status(destination_, error);
    if (fs::is_regular_file(earlier)) fs::permissions(temporary_, earlier.permissions(), error);
    fs::rename(temporary_, destination_, error);
    if (error) cannot_write(destination_, error.message());
    temporary_.clear();
}

void remove_abandoned_parts(const Path& destination) {
    const Path folder = full_path(without_link(destination).parent_path());
    for (const Path& part : files_in(folder, part_extension)) {
        std::error_code ignored;
        if (!to_utf8(part.filename()).starts_with(part_stem) || !is_file(part)) continue;
        if (const os::FileLock claim(part); claim.held()) fs::remove(part, ignored);
    }
}

void write_file(const Path& path, std::string_view bytes) {
    PendingFile file(path);
    file.write(bytes);
    file.commit();
}

Path reserve_new_file(const Path& wanted) {
    return reserve(wanted, wanted);
}

void ReservedName::release() {
    std::error_code ignored;
    if (fs::file_size(path_, ignored) == 0) fs::remove(path_, ignored);
}

}  // namespace springwater
