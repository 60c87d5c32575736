cmake_minimum_required(VERSION 3.25)
project(Springwater VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "sandbox for 2D side-view water")

option(SPRINGWATER_TESTS "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# A layer's files share their headers and templates, so compiling them as one is far quicker.
if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM)
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1
        ${CCACHE_PROGRAM})
endif()

add_subdirectory(third_party)

add_compile_options(
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Wno-missing-field-initializers
    # A layer is a large file, and GCC would stop to collect its garbage at 128 MB. This is 512.
    $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=524288>)
# For code that is not hot. ASan makes the same checks by calls, which are quicker to compile.
set(checks_by_calls
    $<$<AND:$<CXX_COMPILER_ID:GNU>,$<NOT:$<CONFIG:Release>>>:--param=asan-instrumentation-with-call-threshold=0>)
# For code that the sanitizers never run, and that is compiled there just for its warnings.
set(unchecked "$<$<NOT:$<CONFIG:Release>>:-O0;-fno-sanitize=all>")

add_subdirectory(src)
add_subdirectory(shaders)
add_subdirectory(src/package)
if(SPRINGWATER_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
