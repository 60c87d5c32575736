#include <array>
#include <cstdio>
#include <cstdlib>

// These need <cstdio>, and each other in this order.
// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include "image/formats/color_profile.h"
#include "image/formats/decoders.h"

namespace springwater::formats {
namespace {

constexpr int exif_marker = JPEG_APP0 + 1;
constexpr int profile_marker = JPEG_APP0 + 2;

/// libjpeg's own handlers print, and end the program. These throw.
struct JpegErrors : jpeg_error_mgr {
    explicit JpegErrors(const Encoded& encoded) : jpeg_error_mgr(), file(&encoded) {
        jpeg_std_error(this);
        error_exit = [](j_common_ptr decoder) {
            std::array<char, JMSG_LENGTH_MAX> reason{};
            decoder->err->format_message(decoder, reason.data());
            static_cast<JpegErrors*>(decoder->err)->file->damaged(reason.data());
        };
        // It only warns of a file that is cut off, and would fill the rest with grey.
        emit_message = [](j_common_ptr decoder, int /*level*/) {
            if (decoder->err->msg_code == JWRN_JPEG_EOF)
                static_cast<JpegErrors*>(decoder->err)->file->damaged("it stops short");
        };
    }

    const Encoded* file;
};

std::string profile_in(jpeg_decompress_struct& decoder) {
    JOCTET* bytes = nullptr;
    unsigned length = 0;
    if (jpeg_read_icc_profile(&decoder, &bytes, &length) == FALSE) return {};
    const OnExit release([&] { std::free(bytes); });
    return {bytes, bytes + length};
}

std::string exif_in(const jpeg_decompress_struct& decoder) {
    for (const auto* marker = decoder.marker_list; marker != nullptr; marker = marker->next) {
        std::string bytes(marker->data, marker->data + marker->data_length);
        if (marker->marker == exif_marker && bytes.starts_with(exif_signature)) return bytes;
    }
    return {};
}

}  // namespace

Image decode_jpeg(const Encoded& file) {
    JpegErrors errors(file);
    jpeg_decompress_struct decoder{.err = &errors};
    jpeg_CreateDecompress(&decoder, JPEG_LIB_VERSION, sizeof decoder);
    const OnExit release([&] { jpeg_destroy_decompress(&decoder); });
    jpeg_mem_src(&decoder, file.data(), static_cast<unsigned>(file.bytes.size()));
    for (const int marker : {exif_marker, profile_marker})
        jpeg_save_markers(&decoder, marker, 0xffff);
    jpeg_read_header(&decoder, TRUE);
    // A block of 64 pixels takes at least a bit.
    Image image =
        file.blank_image(decoder.image_width, decoder.image_height, file.bytes.size() * 8 * 64);
    const std::string profile = profile_in(decoder);
    const std::string exif = exif_in(decoder);

    const bool inks = decoder.num_components == 4;
    decoder.out_color_space = inks ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg_start_decompress(&decoder);
    for (int y = 0; y < image.size.height; ++y) {
        auto* row = reinterpret_cast<JSAMPLE*>(&image.at(0, y));
        jpeg_read_scanlines(&decoder, &row, 1);
    }
    if (inks) {
        convert_from_cmyk(image, profile);
    } else {
        convert_to_srgb(image, profile,
                        decoder.num_components == 1 ? Channels::grey : Channels::rgb);
    }
    return upright(std::move(image), exif);
}

}  // namespace springwater::formats
