#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "image/formats/decoders.h"

namespace springwater::formats {
namespace {

constexpr std::size_t anywhere_near = std::string_view::npos;

struct Foreign {
    std::string_view name;
    std::string_view extensions;  ///< Each followed by a space.
    std::string_view mark;
    std::size_t at = 0;  ///< Where the mark is.
    std::string_view advice = "export it as a PNG";

    bool marks(std::string_view start) const {
        if (mark.empty()) return false;
        if (at == anywhere_near) return start.find(mark) != std::string_view::npos;
        return start.substr(std::min(at, start.size())).starts_with(mark);
    }
};

constexpr std::string_view as_image = "use Tiled's File > Export As Image, to save it as a PNG";
constexpr std::string_view as_palette = "save it as a .gpl or .hex palette, or as a PNG";
constexpr std::string_view as_frame = "save a frame of it as a PNG";

using namespace std::string_view_literals;

// Those whose marks are surest come first.
constexpr std::array foreign_formats{
    Foreign{"a Photoshop document (PSD)", ".psd .psb ", "8BPS"},
    Foreign{"a GIMP document (XCF)", ".xcf ", "gimp xcf"},
    Foreign{"a Krita document (KRA)", ".kra ", "application/x-krita", anywhere_near},
    Foreign{"an OpenRaster document", ".ora ", "image/openraster", anywhere_near},
    Foreign{"a Paint.NET document (PDN)", ".pdn ", "PDN3"},
    Foreign{"a Clip Studio document", ".clip ", "CSFCHUNK"},
    Foreign{"a Procreate document", ".procreate "},
    Foreign{"an Affinity document", ".afdesign .afphoto .af "},
    Foreign{"a Pyxel Edit document", ".pyxel "},
    Foreign{"a Piskel document", ".piskel "},
    Foreign{"a Pixelorama document", ".pxo "},
    Foreign{"a Blender file", ".blend ", "BLENDER", 0, "render it to a PNG"},
    Foreign{"a PDF or Illustrator document", ".pdf .ai ", "%PDF-"},
    Foreign{"a PostScript drawing (EPS)", ".eps .ps ", "%!PS"},
    Foreign{"a TIFF picture", ".tif .tiff ", "II*\0"sv},
    Foreign{"a TIFF picture", "", "MM\0*"sv},
    Foreign{"an AVIF picture", ".avif ", "ftypavi", 4},
    Foreign{"a HEIC picture", ".heic .heif ", "ftyphei", 4},
    Foreign{"a HEIF picture", "", "ftypmif1", 4},
    Foreign{"a JPEG XL picture", ".jxl ", "JXL \r\n", 4},
    Foreign{"a JPEG XL picture", "", "\xff\x0a"},
    Foreign{"a JPEG 2000 picture", ".jp2 .j2k ", "jP  \r\n", 4},
    Foreign{"an OpenEXR picture", ".exr ", "v/1\x01"},
    Foreign{"a Radiance HDR picture", ".hdr ", "#?RADIANCE"},
    Foreign{"a DDS texture", ".dds ", "DDS "},
    Foreign{"a KTX texture", ".ktx .ktx2 ", "KTX ", 1},
    Foreign{"a QOI picture", ".qoi ", "qoif"},
    Foreign{"a PCX picture", ".pcx "},
    Foreign{"a Netpbm picture (PBM, PGM or PPM)", ".pbm .pgm .ppm .pnm .pam "},
    Foreign{"an icon (ICO)", ".ico .cur ", "\0\0\1\0"sv},
    Foreign{"an MP4 or QuickTime video", ".mp4 .mov ", "ftyp", 4, as_frame},
    Foreign{"a WebM or Matroska video", ".webm .mkv ", "\x1a\x45\xdf\xa3", 0, as_frame},
    Foreign{"an Adobe swatch file (ASE)", "", "ASEF", 0, as_palette},
    Foreign{"a Photoshop swatch file or colour table (ACO or ACT)", ".aco .act ", "", 0,
            as_palette},
    Foreign{"a Krita palette (KPL)", ".kpl ", "", 0, as_palette},
    Foreign{"a Microsoft RIFF palette", "", "PAL data", 8, as_palette},
    Foreign{"an Aseprite document", ".aseprite .ase ", "\xe0\xa5", 4},
    Foreign{"a Git LFS pointer, and not the picture itself", "",
            "version https://git-lfs.github.com", 0, "fetch that with git lfs pull"},
    Foreign{"a web page (HTML)", ".html .htm ", "<html", anywhere_near,
            "save the picture that is on it, as a PNG"},
    Foreign{"an SVG drawing", ".svg .svgz ", "<svg", anywhere_near},
    Foreign{"a Tiled map", ".tmx ", "<map ", anywhere_near, as_image},
    Foreign{"a Tiled map or tile set", ".tmj .tsj .tsx ", "tiledversion", anywhere_near, as_image},
    Foreign{"a Tiled map", "", "\"compressionlevel\"", anywhere_near, as_image},
    Foreign{"an LDtk project", ".ldtk ", "LDtk Project", anywhere_near,
            "export its levels as PNGs"},
};

}  // namespace

std::optional<std::string> foreign_format(std::string_view start, std::string_view extension) {
    const auto* known = std::ranges::find_if(
        foreign_formats, [&](const Foreign& format) { return format.marks(start); });
    if (known == foreign_formats.end() && !extension.empty()) {
        known = std::ranges::find_if(foreign_formats, [&](const Foreign& format) {
            return format.extensions.find(fmt::format("{} ", extension)) != std::string::npos;
        });
    }
    if (known == foreign_formats.end()) return std::nullopt;
    return fmt::format("{}; {}", known->name, known->advice);
}

}  // namespace springwater::formats
