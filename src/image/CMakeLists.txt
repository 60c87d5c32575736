springwater_library(image
    PUBLIC springwater_io
    PRIVATE PkgConfig::exif PkgConfig::jpeg PkgConfig::lcms2 PkgConfig::spng PkgConfig::stb PkgConfig::webp)
