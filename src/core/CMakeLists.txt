springwater_layer(core)
target_include_directories(springwater_core
    PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/shaders)
