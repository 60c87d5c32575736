add_library(test_support STATIC
    support/art.cpp support/main.cpp support/pictures.cpp support/programs.cpp support/scenes.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC springwater_playback Catch2::Catch2)
target_compile_definitions(test_support PRIVATE
    SPRINGWATER_PROGRAM="$<TARGET_FILE:springwater>" SPRINGWATER_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(test_support springwater)
# That file is Catch2's own code, which is slow to optimise and needs no checking.
set_source_files_properties(support/main.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O0;-fno-sanitize=all")

# One program for each folder, from all the files in it.
function(springwater_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
    target_compile_options(${folder}_tests PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

springwater_tests(unit springwater_ui hwy::hwy)
springwater_tests(gpu springwater_ui)
springwater_tests(cli nlohmann_json::nlohmann_json)
springwater_tests(window)

add_test(NAME unit COMMAND unit_tests)
add_test(NAME cli COMMAND cli_tests ~[gl]~[.])
add_test(NAME gpu COMMAND gpu_tests)
add_test(NAME render COMMAND cli_tests [gl])
add_test(NAME window COMMAND window_tests)
# A second driver, Zink on Mesa's software Vulkan, forgives other mistakes than the first does.
add_test(NAME gpu-zink COMMAND gpu_tests)
set_tests_properties(gpu-zink PROPERTIES ENVIRONMENT "LIBGL_ALWAYS_SOFTWARE=1;GALLIUM_DRIVER=zink")
set_tests_properties(gpu gpu-zink render window PROPERTIES LABELS gl)

# A folder that needs more than that describes itself.
file(GLOB own_rules CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(rules IN LISTS own_rules)
    cmake_path(GET rules PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()

# The lint build compiles these for their warnings, and never runs them.
foreach(target gpu_tests window_tests steady_tests bench)
    target_compile_options(${target} PRIVATE "$<$<NOT:$<CONFIG:Release>>:-O0;-fno-sanitize=all>")
endforeach()
