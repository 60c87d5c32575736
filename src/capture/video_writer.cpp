#include <fmt/format.h>

#include <mutex>

#include "capture/ffmpeg.h"
#include "capture/writers.h"
#include "core/error.h"
#include "io/text.h"

namespace springwater {
namespace {

/// "file:" keeps a colon or a leading dash in the name from meaning anything.
std::string url_of(const PendingFile& file) {
    return "file:" + to_utf8(file.temporary());
}

class VideoWriter : public FrameWriter {
public:
    VideoWriter(const Path& path, Encoding encoding)
        : path_(path), encoding_(encoding), file_(path) {
        start({"-encoders"}, {});
    }

    void write(FrameNumber /*number*/, Image frame) override {
        if (!encoder_) start_encoding(encoder_.emplace(choose_encoder(frame)));
        if (!send(frame)) fail(ffmpeg_->wait());
    }

    std::optional<std::string> note() const override {
        return encoder_ ? encoding_.encoder_note(*encoder_) : std::nullopt;
    }

    void finish() override {
        if (gif_frames_) {
            wait_for(*gif_palette_);
            start({"-f", "nut", "-i", url_of(*gif_frames_), "-f", "png_pipe", "-i",
                   url_of(*gif_palette_)},
                  encoding_.arguments(Encoder::gif, url_of(file_)));
        }
        wait_for(file_);
        file_.commit();
    }

    void abort() override {
        const std::scoped_lock lock(starting_);
        aborted_ = true;
        ffmpeg_->kill();
    }

private:
    Encoder choose_encoder(const Image& frame) {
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

    void start_encoding(Encoder encoder) {
        const std::vector<std::string> input = words_of(
            fmt::format("-f rawvideo -pixel_format {} -video_size {}x{} -framerate {} -i pipe:0",
                        encoding_.alpha ? "rgba" : "rgb0", encoding_.size.width,
                        encoding_.size.height, encoding_.fps));
        if (encoding_.format == Format::gif) {
            start(input,
                  {"-c:v", "ffv1", "-pix_fmt", encoding_.alpha ? "bgra" : "bgr0", "-f", "nut",
                   url_of(gif_frames_.emplace(path_)), "-vf", encoding_.palette_filter(), "-c:v",
                   "png", "-f", "image2pipe", url_of(gif_palette_.emplace(path_))});
            return;
        }
        start(input, encoding_.arguments(encoder, url_of(file_)));
    }

    void start(std::vector<std::string> arguments, const std::vector<std::string>& more) {
        arguments.insert(arguments.begin(), {to_utf8(ffmpeg_program()), "-hide_banner", "-nostdin",
                                             "-loglevel", "error", "-xerror", "-y"});
        arguments.insert(arguments.end(), more.begin(), more.end());
        const std::scoped_lock lock(starting_);
        if (aborted_) throw SystemError("the video was cancelled");
        try {
            ffmpeg_ = std::make_unique<os::Process>(std::move(arguments));
        } catch (const SystemError& error) {
            throw SystemError(
                "video needs ffmpeg, which could not be started ({}); {}, or write PNG frames",
                error.what(), how_to_get_ffmpeg);
        }
    }

    bool send(const Image& frame) { return ffmpeg_->write(std::as_bytes(std::span(frame.pixels))); }

    void wait_for(const PendingFile& result) {
        // The pipe can accept many frames after ffmpeg has failed, so only its end tells. It can
        // even report a full disk and then exit with 0.
        const int status = ffmpeg_->wait();
        std::error_code unreadable;
        const bool empty = std::filesystem::file_size(result.temporary(), unreadable) == 0;
        const std::string said = ffmpeg_->errors();
        if (status != 0 || empty || said.find("Error ") != std::string::npos) fail(status);
    }

    [[noreturn]] void fail(int status) const {
        const std::string log = ffmpeg_->errors();
        const std::string_view said = trimmed(log);
        const std::string_view cause =
            said.substr(0, std::min<std::size_t>(said.find_first_of("\r\n"), 300));
        throw SystemError(
            "ffmpeg stopped with status {} before {} was written{}{}; check that the disk "
            "has room and that ffmpeg has {}, or write PNG frames",
            status, to_utf8(path_), cause.empty() ? "" : ": ", cause,
            name_of(encoder_.value_or(encoding_.encoders().front())));
    }

    Path path_;
    Encoding encoding_;
    std::optional<Encoder> encoder_;
    PendingFile file_;
    // A GIF's palette comes from all its frames, which wait on disk and not in memory.
    std::optional<PendingFile> gif_frames_;
    std::optional<PendingFile> gif_palette_;
    std::mutex starting_;
    bool aborted_ = false;
    std::unique_ptr<os::Process> ffmpeg_;  ///< Last: it must end before the files are removed.
};

}  // namespace

std::unique_ptr<FrameWriter> video_writer(const Path& path, Encoding encoding) {
    return std::make_unique<VideoWriter>(path, encoding);
}

}  // namespace springwater
