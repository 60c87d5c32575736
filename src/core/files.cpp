#include "core/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "core/error.h"
#include "core/os.h"
#include "core/text.h"

namespace springwater {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

[[noreturn]] void cannot_write(const Path& path, const std::error_code& error) {
    throw SystemError(fmt::format("cannot write {}: {}", to_utf8(path), error.message()));
}

/// As reserve_new_file(), with failures reported against `subject`.
Path reserve(const Path& wanted, const Path& subject) {
    std::error_code error;
    if (wanted.has_parent_path()) fs::create_directories(wanted.parent_path(), error);
    if (error) cannot_write(subject, error);
    Path path = wanted;
    for (int copy = 2; !os::open_file(path, "wbx"); ++copy) {
        if (errno != EEXIST) cannot_write(subject, last_error());
        path.replace_filename(wanted.stem());
        path += fmt::format("-{}", copy);
        path += wanted.extension();
    }
    return path;
}

/// Writing through a link must replace the file that it points to, not the link.
Path without_link(const Path& path) {
    std::error_code error;
    if (!fs::is_symlink(path, error)) return path;
    const Path target = fs::canonical(path, error);
    return error ? path : target;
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

std::vector<Path> files_in(const Path& folder, std::string_view extension) {
    std::vector<Path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (extension_of(entry->path()) == extension) files.push_back(entry->path());
    }
    std::ranges::sort(files);
    return files;
}

std::string read_file(const Path& path, std::size_t limit) {
    const auto unreadable = [&] {
        return InputError(fmt::format("cannot read {}: {}", to_utf8(path), last_error().message()));
    };
    const os::File file = os::open_file(path, "rb");
    if (!file) throw unreadable();
    std::string bytes;
    std::array<char, 65536> chunk{};
    while (std::feof(file.get()) == 0) {
        const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get());
        if (std::ferror(file.get()) != 0) throw unreadable();
        if (bytes.size() + count > limit) {
            throw InputError(
                fmt::format("{} is larger than the limit of {} MiB", to_utf8(path), limit >> 20U));
        }
        bytes.append(chunk.data(), count);
    }
    return bytes;
}

PendingFile::PendingFile(const Path& destination) : destination_(without_link(destination)) {
    std::error_code ignored;
    if (fs::is_directory(destination_, ignored)) {
        fail(std::make_error_code(std::errc::is_a_directory));
    }
    temporary_ = reserve(destination_.parent_path() / ".springwater.part", destination_);
}

PendingFile::~PendingFile() {
    std::error_code ignored;
    if (!temporary_.empty()) fs::remove(temporary_, ignored);
}

void PendingFile::write(std::string_view bytes) {
    const os::File file = os::open_file(temporary_, "ab");
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        !os::flush_to_disk(*file)) {
        fail(last_error());
    }
}

void PendingFile::commit() {
    std::error_code error;
    const fs::file_status earlier = fs::status(destination_, error);
    if (fs::is_regular_file(earlier)) fs::permissions(temporary_, earlier.permissions(), error);
    fs::rename(temporary_, destination_, error);
    if (error) fail(error);
    temporary_.clear();
}

void PendingFile::fail(const std::error_code& error) const {
    cannot_write(destination_, error);
}

void write_file(const Path& path, std::string_view bytes) {
    PendingFile file(path);
    file.write(bytes);
    file.commit();
}

Path reserve_new_file(const Path& wanted) {
    return reserve(wanted, wanted);
}

ReservedName::~ReservedName() {
    std::error_code ignored;
    if (fs::file_size(path_, ignored) == 0) fs::remove(path_, ignored);
}

}  // namespace springwater
