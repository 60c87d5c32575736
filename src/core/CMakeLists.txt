springwater_library(core
    PUBLIC fmt::fmt glm::glm
    PRIVATE PkgConfig::spng PkgConfig::stb)
target_include_directories(springwater_core
    PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/shaders)
