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

}  // namespace

Image decode_webp(const Encoded& file) {
    Size size;
    if (WebPGetInfo(file.data(), file.bytes.size(), &size.width, &size.height) == 0)
        file.damaged("bad header");
    // A flat picture of any size takes a few bytes.
    Image image = file.blank_image(size.width, size.height);

    // To this decoder a still picture is an animation of one frame.
    const WebPData data{file.data(), file.bytes.size()};
    const auto decoder = owned(WebPAnimDecoderNew(&data, nullptr), &WebPAnimDecoderDelete);
    WebPAnimInfo canvas{};
    std::uint8_t* pixels = nullptr;
    int milliseconds = 0;
    if (!decoder || WebPAnimDecoderGetInfo(decoder.get(), &canvas) == 0 ||
        std::size_t{canvas.canvas_width} * canvas.canvas_height != size.area() ||
        WebPAnimDecoderGetNext(decoder.get(), &pixels, &milliseconds) == 0)
        file.damaged("bad data");
    copy_pixels(pixels, image);

    const WebPDemuxer* const chunks = WebPAnimDecoderGetDemuxer(decoder.get());
    convert_to_srgb(image, webp_chunk(chunks, "ICCP"));
    return upright(std::move(image), webp_chunk(chunks, "EXIF"));
}

}  // namespace springwater::formats
