springwater_library(core
    PUBLIC fmt::fmt glm::glm
    PRIVATE PkgConfig::jpeg PkgConfig::lcms2 PkgConfig::spng PkgConfig::stb PkgConfig::webp)
target_include_directories(springwater_core
    PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/shaders)
