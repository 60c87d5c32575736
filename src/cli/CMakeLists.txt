add_executable(springwater
    check.cpp main.cpp options.cpp progress.cpp render.cpp scene_argument.cpp simulate.cpp)
target_link_libraries(springwater PRIVATE springwater_ui CLI11::CLI11)
target_compile_definitions(springwater PRIVATE SPRINGWATER_VERSION="${PROJECT_VERSION}")
set_target_properties(springwater PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
