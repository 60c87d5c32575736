#include "image/image.h"

#include <array>

#include "core/error.h"
#include "scene/defs/picture.h"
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

TEST_CASE("WebP, TGA, BMP and GIF give the same pixels, whatever they are named") {
    const Sandbox sandbox;
    const auto loaded = [&](const char* name) {
        sandbox.write("misnamed.png", read_file(sample_picture(name), 1U << 20U));
        Image image = load_image(sample_picture(name));
        CHECK(load_image(sandbox / "misnamed.png") == image);
        for (Color& pixel : image.pixels) pixel = pixel.a == 0 ? Color{0, 0, 0, 0} : pixel;
        return image;
    };
    for (const char* const name : {"rgb.bmp", "palette.bmp", "rgb.tga"}) {
        CAPTURE(name);
        CHECK(loaded(name) == grey_bands(false));
    }
    for (const char* const name :
         {"alpha.bmp", "alpha-runs.tga", "alpha.webp", "animated.webp", "animated.gif"}) {
        CAPTURE(name);
        CHECK(loaded(name) == grey_bands(true));
    }
}

TEST_CASE("what a GIF's first frame does not cover is clear") {
    using namespace std::string_view_literals;
    const Sandbox sandbox;
    // Two pixels wide, red and green, with a green background and one red pixel on the right.
    sandbox.write("a.gif",
                  "GIF89a\2\0\1\0\x80\1\0\xff\0\0\0\xff\0,\1\0\0\0\1\0\1\0\0\2\2\x44\1\0;"sv);
    const Image image = load_image(sandbox / "a.gif");
    CHECK((image.at(0, 0).a == 0 && image.at(1, 0) == rgb(0xff0000)));
}

TEST_CASE("a TGA may run from the right, and may pad its pixels with a channel of zeros") {
    using namespace std::string_view_literals;
    const Sandbox sandbox;
    sandbox.write("a.tga", "\0\0\2\0\0\0\0\0\0\0\0\0\2\0\1\0\x20\x10\3\2\1\0\6\5\4\0"sv);
    CHECK(load_image(sandbox / "a.tga").pixels == std::vector{rgb(0x040506), rgb(0x010203)});
}

TEST_CASE("a picture of any format that is cut off is refused") {
    const Sandbox sandbox;
    for (const std::string name : {"rgb.bmp", "palette.bmp", "alpha.bmp", "rgb.tga",
                                   "alpha-runs.tga", "alpha.webp", "wide.gif", "baseline.jpg"}) {
        const std::string whole = read_file(sample_picture(name), 1U << 20U);
        for (std::size_t length = 4; length + 40 < whole.size(); length += 7) {
            CAPTURE(name, length);
            sandbox.write(name, whole.substr(0, length));
            CHECK(contains(picture_refusal(sandbox / name), name + " is "));
        }
    }
}

// The samples' profiles were made with Little CMS, from Adobe RGB's published primaries and gamma,
// from a gamma of 1, and from inks of which all three together give an L* of 50.
TEST_CASE("an embedded colour profile is honoured") {
    const auto color_of = [](const char* name) {
        return load_image(sample_picture(name)).at(3, 3);
    };
    for (const char* const name : {"wide.png", "wide.jpg", "wide.webp", "wide.bmp", "wide.gif"}) {
        CAPTURE(name);
        CHECK(difference(color_of(name), Color{0, 172, 59}) <= 1);  // It holds (91, 170, 71).
    }
    CHECK(difference(color_of("linear-grey.png"), Color{188, 188, 188}) <= 1);  // It holds 128.
    // 100 of 65,535, which 8 bits would make black.
    CHECK(color_of("linear-16.png") == Color{5, 5, 5});
    CHECK(difference(color_of("weak-inks.jpg"), Color{119, 119, 119}) <= 1);
    CHECK(load_image(sample_picture("srgb-profile.png")) == grey_bands(false));

    const Sandbox sandbox;
    std::string webp = read_file(sample_picture("wide.webp"), 1U << 20U);
    sandbox.write("a.webp", webp.replace(webp.find("acsp"), 4, "oops"));
    CHECK(load_image(sandbox / "a.webp").at(0, 0) == Color{91, 170, 71});
}

TEST_CASE("a file of another format is refused by that format's name, with what to save it as") {
    using namespace std::string_literals;
    struct Sample {
        std::string name;
        std::string start;
        std::string said;
    };
    const Sandbox sandbox;
    for (const Sample& sample : std::vector<Sample>{
             {"a.png", "<?xml version='1.0'?>\n<svg width='4'/>",
              "an SVG drawing; export it as a PNG"},
             {"a.svgz", "\x1f\x8b", "an SVG drawing"},
             {"a.tga", "8BPS\0\1"s, "a Photoshop document (PSD); export it as a PNG"},
             {"a", "\0\0\2\0\xe0\xa5\1\0"s, "an Aseprite document"},
             {"a.ase", "ASEF\0\1"s, "an Adobe swatch file (ASE); save it as a .gpl"},
             {"a.tmx", "<?xml?><map version='1.10'>", "a Tiled map; use Tiled's File > Export"},
             {"a.json", R"({ "compressionlevel":-1, "height":9)", "a Tiled map"},
             {"a.png", "II*\0"s, "a TIFF picture"},
             {"a.jpg",
              "\0\0\0\x18"
              "ftypheic"s,
              "a HEIC picture"},
             {"a.pal", "RIFF\0\0\0\0PAL data"s, "a Microsoft RIFF palette"},
             {"a.png", "version https://git-lfs.github.com/spec/v1", "git lfs pull"},
             {"a.bmp", "BM" + std::string(12, 0) + "(" + std::string(15, 0) + "\1\0\0\0"s,
              "a BMP with run-length encoding"},
             {"a.doc", "words", "is not a PNG, JPEG, WebP, TGA, BMP or GIF"}}) {
        sandbox.write(sample.name, sample.start);
        const std::string refusal = picture_refusal(sandbox / sample.name);
        CAPTURE(refusal);
        CHECK(contains(refusal, sample.said));
    }
}

TEST_CASE("each kind of palette gives its opaque colours, whatever it is named") {
    const Sandbox sandbox;
    for (const char* const text :
         {"JASC-PAL\r\n0100\r\n2\r\n40 60 120\r\n240 240 240\r\n",
          "JASC-PAL\n0100\n3\n0 0 0 0\n40 60 120 255\n240 240 240 255\n",
          ";paint.net Palette File\n;Colors: 3\n00FF00FF\nFF283C78\nFFF0F0F0\n",
          "FF283C78\rFFF0F0F0\r", "283c78ff\nf0f0f0ff\n", "#283c78\n#00000000\n#f0f0f0\n",
          "GIMP Palette\nChannels: RGBA\n#\n0 0 0 0 Clear\n40 60 120 255 Sea\n240 240 240 255\n",
          "GIMP Palette\n40 60 120 0\n240 240 240 1\n"}) {
        for (const char* const name : {"a.hex", "a.txt", "a.PAL"}) {
            CAPTURE(text, name);
            sandbox.write(name, text);
            CHECK(*load_picture(sandbox / name).colors ==
                  std::vector{rgb(0x283c78), rgb(0xf0f0f0)});
        }
    }
    // Every red is full, and that is no sign of Paint.NET's order.
    sandbox.write("fire.hex", "; from paint.net\nff0000ff ; red\nff8000ff\nffffff00\n");
    CHECK(*load_picture(sandbox / "fire.hex").colors == std::vector{rgb(0xff0000), rgb(0xff8000)});
    sandbox.write("bad.pal", "JASC-PAL\n0100\n1\n40 60\n");
    CHECK(contains(picture_refusal(sandbox / "bad.pal"), "bad.pal:4: \"40 60\" is not a colour"));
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
        // The value is padded to four bytes, and four more say that no other directory follows.
        const std::string rest(6, '\0');
        CHECK(loaded_with(big_endian + rest) == expected);
        CHECK(loaded_with("II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0"s + way + '\0' + rest) ==
              expected);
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
    CHECK(contains(picture_refusal(sandbox / "empty.png"), "is empty"));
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
