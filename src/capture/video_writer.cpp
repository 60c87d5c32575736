#include "capture/video_writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <system_error>

#include "core/error.h"
#include "core/text.h"

namespace springwater {
namespace {

Size made_even(Size size) {
    return {size.width + size.width % 2, size.height + size.height % 2};
}

std::string filters_for(Size size) {
    // A tag alone changes no pixel, and ffmpeg would convert with BT.601.
    std::string filters =
        "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int,format="
        "yuv420p";
    const Size even = made_even(size);
    if (even == size) return filters;
    // The last row or column is repeated, since a black one would show.
    return fmt::format("pad={}:{},fillborders=right={}:bottom={}:mode=smear,{}", even.width,
                       even.height, even.width - size.width, even.height - size.height, filters);
}

std::vector<std::string> ffmpeg_command(const Path& path, Size size, double fps) {
    // clang-format off
    return {"ffmpeg", "-hide_banner", "-loglevel", "error", "-y",
            "-f", "rawvideo", "-pixel_format", "rgba",
            "-video_size", fmt::format("{}x{}", size.width, size.height),
            "-framerate", fmt::format("{}", fps), "-i", "pipe:0",
            "-vf", filters_for(size),
            "-c:v", "libx264", "-preset", "veryfast", "-crf", "14", "-profile:v", "high",
            "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709",
            "-color_range", "tv", "-movflags", "+faststart",
            // "file:" keeps a colon or a leading dash in the name from meaning anything.
            "-f", "mp4", "file:" + to_utf8(path)};
    // clang-format on
}

}  // namespace

VideoWriter::VideoWriter(const Path& path, Size size, double fps) : path_(path), file_(path) {
    try {
        ffmpeg_ = std::make_unique<os::Process>(ffmpeg_command(file_.temporary(), size, fps));
    } catch (const std::system_error& error) {
        throw SystemError(fmt::format(
            "video needs ffmpeg, which could not be started ({}); install it (on Debian: sudo "
            "apt install ffmpeg) and put it on the PATH, or write PNG frames",
            error.code().message()));
    }
}

void VideoWriter::write(FrameNumber /*number*/, Image frame) {
    if (!ffmpeg_->write(std::as_bytes(std::span(frame.pixels)))) fail(ffmpeg_->wait());
}

void VideoWriter::finish() {
    // The pipe can accept many frames after ffmpeg has failed, so only its status tells.
    const int status = ffmpeg_->wait();
    std::error_code unreadable;
    if (status != 0 || std::filesystem::file_size(file_.temporary(), unreadable) == 0) fail(status);
    file_.commit();
}

void VideoWriter::fail(int status) const {
    const std::string log = ffmpeg_->errors();
    const std::string_view said = trimmed(log);
    const std::string_view cause = said.substr(0, std::min<std::size_t>(said.find('\n'), 300));
    throw SystemError(fmt::format(
        "ffmpeg stopped with status {} before {} was written{}{}; check that the disk has room "
        "and that ffmpeg has libx264, or write PNG frames",
        status, to_utf8(path_), cause.empty() ? "" : ": ", cause));
}

std::optional<std::string> VideoWriter::padding_note(Size size) {
    const Size even = made_even(size);
    if (even == size) return std::nullopt;
    return fmt::format("H.264 needs an even size, so {}x{} is padded to {}x{}", size.width,
                       size.height, even.width, even.height);
}

}  // namespace springwater
