springwater_library(core
    SOURCES color.cpp error.cpp files.cpp image.cpp os_posix.cpp palette.cpp polygon.cpp
            silhouette.cpp text.cpp
    PUBLIC fmt::fmt glm::glm
    PRIVATE PkgConfig::spng PkgConfig::stb)
target_include_directories(springwater_core
    PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/shaders)
