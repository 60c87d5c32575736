#include "capture/encoding.h"

#include <fmt/format.h>

#include <iterator>
#include <sstream>

namespace springwater {
namespace {

Size made_even(Size size) {
    return {size.width + size.width % 2, size.height + size.height % 2};
}

/// A codec's own measure, where less is better. It is `usual` at the default quality.
long coarseness(int quality, double usual, double per_point, long finest) {
    return std::max(finest, std::lround(usual + (ExportDef().quality - quality) * per_point));
}

/// Converts and tags. A tag alone changes no pixel, and ffmpeg would convert with BT.601.
std::string in_yuv(const Encoding& video, std::string_view first_filters, std::string_view pixels,
                   bool bt601 = false) {
    // ProRes takes its tags from the frames, and the others from the options. Data is no
    // colour, so it claims neither primaries nor a curve.
    return fmt::format(
        "-vf "
        "{0}scale=out_color_matrix={1}:out_range=tv:flags=accurate_rnd+full_chroma_int,format={2},"
        "setparams=colorspace={3}:color_primaries={4}:color_trc={4} -colorspace {3} "
        "-color_primaries {4} -color_trc {4} -color_range tv",
        first_filters, bt601 ? "bt601" : "bt709", pixels, bt601 ? "bt470bg" : "bt709",
        video.content == Content::color ? "bt709" : "unknown");
}

std::string mp4_rate(Encoder encoder, int quality) {
    if (encoder == Encoder::x264)
        return fmt::format("-preset veryfast -crf {} -profile:v high",
                           coarseness(quality, 14, 0.35, 1));
    // The other two have no mode of constant quality but a fixed quantiser.
    if (encoder == Encoder::openh264)
        return fmt::format("-qmin {0} -qmax {0}", coarseness(quality, 14, 0.35, 1));
    return fmt::format("-qmin 1 -q:v {}", coarseness(quality, 2, 0.15, 1));
}

std::string for_mp4(const Encoding& video, Encoder encoder) {
    const Size even = made_even(video.size);
    // The last row or column is repeated, since a black one would show.
    const std::string padding =
        even == video.size ? ""
                           : fmt::format("pad={}:{},fillborders=right={}:bottom={}:mode=smear,",
                                         even.width, even.height, even.width - video.size.width,
                                         even.height - video.size.height);
    return fmt::format("{} {} -movflags +faststart -f mp4", in_yuv(video, padding, "yuv420p"),
                       mp4_rate(encoder, video.quality));
}

std::string for_webm(const Encoding& video, Encoder encoder) {
    const bool vp8 = encoder == Encoder::vp8;
    // VP8 knows only BT.601, and has no mode of constant quality but a fixed quantiser.
    const std::string rate =
        vp8 ? fmt::format("-qmin {0} -qmax {0} -crf {0} -b:v 200M -auto-alt-ref 0",
                          coarseness(video.quality, 8, 0.5, 1))
            : fmt::format("-crf {} -b:v 0 -row-mt 1", coarseness(video.quality, 18, 0.55, 4));
    return fmt::format("{} {} -deadline good -cpu-used 4 -fflags +bitexact -f webm",
                       in_yuv(video, "", video.alpha ? "yuva420p" : "yuv420p", vp8), rate);
}

std::string options_for(const Encoding& video, Encoder encoder) {
    if (encoder == Encoder::prores)
        return fmt::format(
            "{} -profile:v 4444 -qscale:v {} -vendor apl0 -movflags +write_colr -f mov",
            in_yuv(video, "", video.alpha ? "yuva444p10le" : "yuv444p10le"),
            coarseness(video.quality, 6, 0.25, 1));
    if (encoder == Encoder::apng) return "-pix_fmt rgba -pred mixed -plays 0 -f apng";
    if (encoder == Encoder::webp) {
        const bool exact =
            video.exact_colors || video.content == Content::data || video.quality == 100;
        return fmt::format(
            "-pix_fmt bgra {} -loop 0 -f webp",
            exact ? "-lossless 1" : fmt::format("-quality {}", 60 + video.quality * 2 / 5));
    }
    // An ordered dither stands still. A diffused one crawls, and doubles the file. With alpha,
    // frames are kept whole: ffmpeg 5 can cut a row or a column too many off those that it crops.
    if (encoder == Encoder::gif)
        return fmt::format("-lavfi paletteuse=dither={} {} -loop 0 -f gif",
                           video.exact_colors ? "none" : "bayer:bayer_scale=3",
                           video.alpha ? "-gifflags 0" : "");
    return video.format == Format::webm ? for_webm(video, encoder) : for_mp4(video, encoder);
}

}  // namespace

std::vector<std::string> words_of(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

std::vector<Encoder> Encoding::encoders() const {
    using enum Encoder;
    if (format == Format::webm)
        return codec == WebmCodec::vp8 ? std::vector{vp8, vp9} : std::vector{vp9, vp8};
    if (format == Format::mov) return {prores};
    if (format == Format::gif) return {gif};
    if (format == Format::apng) return {apng};
    if (format == Format::webp) return {webp};
    return {x264, openh264, mpeg4};
}

std::optional<std::string> Encoding::encoder_note(Encoder encoder) const {
    const Encoder best = encoders().front();
    if (encoder == best) return std::nullopt;
    return fmt::format(
        "this ffmpeg has no {}, so the video is encoded with {}{}", name_of(best), name_of(encoder),
        encoder == Encoder::mpeg4 ? ". That is not H.264, and web browsers do not play it" : "");
}

std::vector<std::string> Encoding::arguments(Encoder encoder, std::string file) const {
    auto words = words_of(fmt::format("-c:v {} {}", name_of(encoder), options_for(*this, encoder)));
    words.push_back(std::move(file));
    return words;
}

std::string Encoding::palette_filter() const {
    return fmt::format("palettegen=max_colors={}",
                       std::clamp(quality * 256 / ExportDef().quality, 16, 256));
}

std::optional<std::string> Encoding::padding_note() const {
    const Size even = made_even(size);
    if (format != Format::mp4 || even == size) return std::nullopt;
    return fmt::format("H.264 needs an even size, so {}x{} is padded to {}x{}", size.width,
                       size.height, even.width, even.height);
}

}  // namespace springwater
