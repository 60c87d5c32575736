#include "capture/video_writer.h"

#include <fmt/format.h>

#include <system_error>

#include "capture/ffmpeg.h"
#include "core/error.h"
#include "io/text.h"

namespace springwater {
namespace {

/// "file:" keeps a colon or a leading dash in the name from meaning anything.
std::string url_of(const PendingFile& file) {
    return "file:" + to_utf8(file.temporary());
}

}  // namespace

VideoWriter::VideoWriter(const Path& path, Encoding encoding)
    : path_(path), encoding_(encoding), file_(path) {
    start({"-encoders"}, {});
}

Encoder VideoWriter::choose_encoder(const Image& frame) {
    std::vector<Encoder> usable = encoding_.encoders();
    const Encoder best = usable.front();
    ffmpeg_->wait();
    const std::string listing = ffmpeg_->output();
    std::erase_if(usable, [&](Encoder encoder) { return !lists_encoder(listing, encoder); });
    if (usable.empty()) return best;  // Whatever is wrong, trying will say.
    if (usable.front() != Encoder::openh264 || usable.size() == 1) return usable.front();
    // Some systems list it and hold only a stub, and it refuses pictures past about 4096x2304.
    start_encoding(Encoder::openh264);
    const bool sent = send(frame);
    return ffmpeg_->wait() == 0 && sent ? usable[0] : usable[1];
}

void VideoWriter::start_encoding(Encoder encoder) {
    const std::vector<std::string> input{
        "-f",
        "rawvideo",
        "-pixel_format",
        encoding_.alpha ? "rgba" : "rgb0",
        "-video_size",
        fmt::format("{}x{}", encoding_.size.width, encoding_.size.height),
        "-framerate",
        fmt::format("{}", encoding_.fps),
        "-i",
        "pipe:0"};
    if (encoding_.format == Format::gif) {
        start(input, {"-c:v", "ffv1", "-pix_fmt", "bgr0", "-f", "nut",
                      url_of(gif_frames_.emplace(path_)), "-vf", encoding_.palette_filter(), "-c:v",
                      "png", "-f", "image2pipe", url_of(gif_palette_.emplace(path_))});
        return;
    }
    std::vector<std::string> output = encoding_.arguments(encoder);
    output.push_back(url_of(file_));
    start(input, output);
}

void VideoWriter::start(std::vector<std::string> arguments, const std::vector<std::string>& more) {
    arguments.insert(arguments.begin(), {to_utf8(ffmpeg_program()), "-hide_banner", "-nostdin",
                                         "-loglevel", "error", "-xerror", "-y"});
    arguments.insert(arguments.end(), more.begin(), more.end());
    const std::scoped_lock lock(starting_);
    if (aborted_) throw SystemError("the video was cancelled");
    try {
        ffmpeg_ = std::make_unique<os::Process>(std::move(arguments));
    } catch (const SystemError& error) {
        throw SystemError(fmt::format(
            "video needs ffmpeg, which could not be started ({}); {}, or write PNG frames",
            error.what(), how_to_get_ffmpeg));
    }
}

bool VideoWriter::send(const Image& frame) {
    return ffmpeg_->write(std::as_bytes(std::span(frame.pixels)));
}

void VideoWriter::write(FrameNumber /*number*/, Image frame) {
    if (!encoder_) start_encoding(encoder_.emplace(choose_encoder(frame)));
    if (!send(frame)) fail(ffmpeg_->wait());
}

std::optional<std::string> VideoWriter::note() const {
    return encoder_ ? encoding_.encoder_note(*encoder_) : std::nullopt;
}

void VideoWriter::finish() {
    if (gif_frames_) {
        wait_for(*gif_palette_);
        std::vector<std::string> output = encoding_.arguments(Encoder::gif);
        output.push_back(url_of(file_));
        start({"-f", "nut", "-i", url_of(*gif_frames_), "-f", "png_pipe", "-i",
               url_of(*gif_palette_)},
              output);
    }
    wait_for(file_);
    file_.commit();
}

void VideoWriter::wait_for(const PendingFile& result) {
    // The pipe can accept many frames after ffmpeg has failed, so only its end tells. It can even
    // report a full disk and then exit with 0.
    const int status = ffmpeg_->wait();
    std::error_code unreadable;
    const bool empty = std::filesystem::file_size(result.temporary(), unreadable) == 0;
    const std::string said = ffmpeg_->errors();
    if (status != 0 || empty || said.find("Error ") != std::string::npos) fail(status);
}

void VideoWriter::abort() {
    const std::scoped_lock lock(starting_);
    aborted_ = true;
    ffmpeg_->kill();
}

void VideoWriter::fail(int status) const {
    const std::string log = ffmpeg_->errors();
    const std::string_view said = trimmed(log);
    const std::string_view cause =
        said.substr(0, std::min<std::size_t>(said.find_first_of("\r\n"), 300));
    throw SystemError(
        fmt::format("ffmpeg stopped with status {} before {} was written{}{}; check that the disk "
                    "has room and that ffmpeg has {}, or write PNG frames",
                    status, to_utf8(path_), cause.empty() ? "" : ": ", cause,
                    name_of(encoder_.value_or(encoding_.encoders().front()))));
}

}  // namespace springwater
