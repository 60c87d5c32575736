springwater_library(core
    PUBLIC fmt::fmt glm::glm)
target_include_directories(springwater_core
    PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/shaders)
