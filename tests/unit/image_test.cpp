#include "core/image.h"

#include <array>

#include "core/error.h"
#include "scene/picture.h"
#include "support/pictures.h"
#include "support/programs.h"
#include "support/scenes.h"
#include "support/test.h"

namespace springwater::test {
namespace {

/// Four bands of grey, the darkest clear if `holed`. Every kind of PNG can hold it exactly.
Image grey_bands(bool holed) {
    Image image({13, 9});
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            const auto grey = static_cast<std::uint8_t>((x + 2 * y) % 4 * 85);
            image.at(x, y) = holed && grey == 0 ? Color{0, 0, 0, 0} : Color{grey, grey, grey};
        }
    }
    return image;
}

Path sample_picture(std::string_view name) {
    return source_folder() / "tests/data/pictures" / name;
}

std::string picture_refusal(const Path& file) {
    try {
        load_picture(file);
        return "accepted";
    } catch (const InputError& error) {
        return error.what();
    }
}

/// Gives a PNG's header another size, with its checksum.
void restate_size(std::string& png, std::uint32_t width, std::uint32_t height) {
    const auto put = [&](std::size_t at, std::uint32_t value) {
        for (std::size_t i = 0; i < 4; ++i) png[at + i] = static_cast<char>(value >> (24 - 8 * i));
    };
    put(16, width);
    put(20, height);
    std::uint32_t crc = ~0U;
    for (const char byte : png.substr(12, 17)) {
        crc ^= static_cast<std::uint8_t>(byte);
        for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1U) ^ ((crc & 1U) * 0xedb88320U);
    }
    put(29, ~crc);
}

}  // namespace

// ImageMagick wrote the samples, from the pixels of grey_bands().
TEST_CASE("every kind of PNG gives the same pixels") {
    for (const char* const name : {"grey-2.png", "grey-8.png", "grey-16.png", "rgb-16.png",
                                   "palette.png", "interlaced.png"}) {
        CAPTURE(name);
        CHECK(difference(load_image(sample_picture(name)), grey_bands(false)) == 0);
    }
    for (const char* const name : {"grey-alpha-16.png", "grey-keyed.png", "rgba-16.png",
                                   "palette-keyed.png", "interlaced-alpha.png"}) {
        CAPTURE(name);
        CHECK(difference(load_image(sample_picture(name)), grey_bands(true)) == 0);
    }
}

TEST_CASE("baseline, progressive, grey and CMYK JPEGs load") {
    for (const char* const name : {"baseline.jpg", "progressive.jpg", "grey.jpg", "cmyk.jpg"}) {
        CAPTURE(name);
        CHECK(difference(load_image(sample_picture(name)), grey_bands(false)) <= 3);
    }
}

TEST_CASE("a photo is turned upright as its EXIF data says") {
    using namespace std::string_literals;
    const std::string jpeg = read_file(sample_picture("baseline.jpg"), 1U << 20U);
    const Image stored = load_image(sample_picture("baseline.jpg"));
    const Sandbox sandbox;
    const auto loaded_with = [&](const std::string& tiff) {
        const std::string segment =
            "\xff\xe1\0"s + static_cast<char>(8 + tiff.size()) + "Exif\0\0"s + tiff;
        sandbox.write("photo.jpg", std::string(jpeg).insert(2, segment));
        return load_image(sandbox / "photo.jpg");
    };
    // For each orientation: where the stored top left is shown, and which ways its row and column
    // run.
    struct Shown {
        glm::ivec2 corner;
        glm::ivec2 row;
        glm::ivec2 column;
    };
    const std::array<Shown, 8> ways{{{{0, 0}, {1, 0}, {0, 1}},
                                     {{12, 0}, {-1, 0}, {0, 1}},
                                     {{12, 8}, {-1, 0}, {0, -1}},
                                     {{0, 8}, {1, 0}, {0, -1}},
                                     {{0, 0}, {0, 1}, {1, 0}},
                                     {{8, 0}, {0, 1}, {-1, 0}},
                                     {{8, 12}, {0, -1}, {-1, 0}},
                                     {{0, 12}, {0, -1}, {1, 0}}}};
    char way = 0;
    for (const Shown& shown : ways) {
        ++way;
        CAPTURE(shown.corner.x, shown.corner.y, shown.row.x);
        Image expected(shown.row.x != 0 ? Size{13, 9} : Size{9, 13});
        for (int y = 0; y < 9; ++y) {
            for (int x = 0; x < 13; ++x) {
                const glm::ivec2 at = shown.corner + x * shown.row + y * shown.column;
                expected.at(at.x, at.y) = stored.at(x, y);
            }
        }
        const std::string big_endian = "MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s + way;
        CHECK(loaded_with(big_endian) == expected);
        CHECK(loaded_with("II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0"s + way + '\0') == expected);
        for (std::size_t length = 0; length < big_endian.size(); ++length)
            CHECK(loaded_with(big_endian.substr(0, length)) == stored);
    }
}

TEST_CASE("a picture that is too large, or claims more than it holds, is refused by its header") {
    const Sandbox sandbox;
    std::string png = encode_png(Image({4, 4}));
    restate_size(png, 16'385, 2);
    sandbox.write("wide.png", png);
    CHECK(contains(picture_refusal(sandbox / "wide.png"), "is 16385x2; the limit is 16384"));
    restate_size(png, 16'384, 16'384);
    sandbox.write("hollow.png", png);
    CHECK(contains(picture_refusal(sandbox / "hollow.png"), "it stops short"));

    std::string jpeg = read_file(sample_picture("baseline.jpg"), 1U << 20U);
    sandbox.write("cut.jpg", jpeg.substr(0, jpeg.size() - 20));
    CHECK(contains(picture_refusal(sandbox / "cut.jpg"), "it stops short"));
    const std::size_t size_at = jpeg.find("\xff\xc0") + 5;
    sandbox.write("hollow.jpg", jpeg.replace(size_at, 4, "\x3f\xff\x3f\xff"));
    CHECK(contains(picture_refusal(sandbox / "hollow.jpg"), "it stops short"));
    sandbox.write("wide.jpg", jpeg.replace(size_at, 4, "\x01\x01\x40\x01"));
    CHECK(contains(picture_refusal(sandbox / "wide.jpg"), "is 16385x257; the limit is 16384"));
    sandbox.write("vast.jpg", jpeg.replace(size_at, 4, "\xf0\x01\xf0\x01"));
    CHECK(contains(picture_refusal(sandbox / "vast.jpg"), "the limit is 16384"));

    sandbox.write("empty.png", "");
    CHECK(contains(picture_refusal(sandbox / "empty.png"), "is not a PNG or a JPEG"));
    CHECK(contains(picture_refusal(sandbox / "missing.png"), "cannot read"));
}

TEST_CASE("a palette is read as Windows saves it") {
    using namespace std::string_view_literals;
    const Sandbox sandbox;
    sandbox.write("a.GPL", "\xef\xbb\xbfGIMP Palette\r\nName: \xc9t\xe9\r\n255 136 0\tOrange\r\n");
    sandbox.write("a.hex",
                  "\xff\xfe"
                  "F\0"
                  "8\0"
                  "0\0\r\0\n\0"sv);
    for (const char* const name : {"a.GPL", "a.hex"}) {
        CHECK(*load_picture(sandbox / name).colors == std::vector{rgb(0xff8800)});
    }
}

}  // namespace springwater::test
