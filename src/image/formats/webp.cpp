#include <webp/demux.h>

#include "image/formats/color_profile.h"
#include "image/formats/decoders.h"

namespace springwater::formats {
namespace {

/// Empty if there is none.
std::string_view webp_chunk(const WebPDemuxer* chunks, const char* name) {
    WebPChunkIterator found;
    if (WebPDemuxGetChunk(chunks, name, 1, &found) == 0) return {};
    const std::string_view bytes(reinterpret_cast<const char*>(found.chunk.bytes),
                                 found.chunk.size);
    WebPDemuxReleaseChunkIterator(&found);
    return bytes;
}

/// To this decoder a still picture is an animation of one frame.
Frames first_webp_frames(const Encoded& file, std::size_t most) {
    Size size;
    if (WebPGetInfo(file.data(), file.bytes.size(), &size.width, &size.height) == 0)
        file.damaged("bad header");
    // A flat picture of any size takes a few bytes.
    file.check_size(size.width, size.height);

    const WebPData data{file.data(), file.bytes.size()};
    const auto decoder = owned(WebPAnimDecoderNew(&data, nullptr), &WebPAnimDecoderDelete);
    WebPAnimInfo canvas{};
    if (!decoder || WebPAnimDecoderGetInfo(decoder.get(), &canvas) == 0 ||
        canvas.frame_count == 0 ||
        std::size_t{canvas.canvas_width} * canvas.canvas_height != size.area())
        file.damaged("bad data");
    const std::size_t count = std::min<std::size_t>(canvas.frame_count, most);
    if (count > 1) check_room_for_frames(count, size, file.path);

    const WebPDemuxer* const chunks = WebPAnimDecoderGetDemuxer(decoder.get());
    Frames frames;
    for (int begins = 0, ends = 0; frames.images.size() < count; begins = ends) {
        std::uint8_t* pixels = nullptr;
        if (WebPAnimDecoderGetNext(decoder.get(), &pixels, &ends) == 0) file.damaged("bad data");
        Image image(size);
        copy_pixels(pixels, image);
        convert_to_srgb(image, webp_chunk(chunks, "ICCP"));
        frames.images.push_back(upright(std::move(image), webp_chunk(chunks, "EXIF")));
        frames.seconds.push_back(seconds_shown(ends - begins));
    }
    return frames;
}

}  // namespace

Image decode_webp(const Encoded& file) {
    return std::move(first_webp_frames(file, 1).images.front());
}

Frames decode_webp_frames(const Encoded& file) {
    return first_webp_frames(file, SIZE_MAX);
}

}  // namespace springwater::formats
