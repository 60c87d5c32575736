# Only ./run builds this, with Clang. The unit tests replay the inputs in cases/.
if(NOT SPRINGWATER_FUZZ)
    return()
endif()

add_executable(scene_fuzzer scene_fuzzer.cpp)
target_link_libraries(scene_fuzzer PRIVATE springwater_scene)
target_link_options(scene_fuzzer PRIVATE -fsanitize=fuzzer)
