find_package(Catch2 CONFIG REQUIRED)
include(${Catch2_DIR}/Catch.cmake)
include_directories(.)
set(quick_to_build $<$<CONFIG:Release>:-O1> ${checks_by_calls})

# A program that does not link this may still use support/test.h and support/numbers.h.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC springwater_playback)
target_compile_options(test_support PRIVATE ${quick_to_build})
target_compile_definitions(test_support PRIVATE
    SPRINGWATER_PROGRAM="$<TARGET_FILE:springwater>" SPRINGWATER_SOURCE="${PROJECT_SOURCE_DIR}")

# The lint build never runs a program that needs GL, so it leaves those to clang-tidy. They are
# compiled once, for the tests, and there the compiler that CI uses takes their warnings for errors.
option(SPRINGWATER_GL_TESTS "Build the tests that need GL" ON)
function(needs_gl program)
    if(NOT SPRINGWATER_GL_TESTS)
        set_target_properties(${program} PROPERTIES EXCLUDE_FROM_ALL ON)
    elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12[.]")
        set_target_properties(${program} PROPERTIES COMPILE_WARNING_AS_ERROR ON)
    endif()
endfunction()

# add_suite(SUITE PROGRAM [ONLY CATCH_FILTER] [PROPERTIES ...]) gives CTest each of the program's
# cases, as "SUITE/name of the case".
function(add_suite suite program)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" ONLY PROPERTIES)
    if(gl IN_LIST arg_PROPERTIES AND NOT SPRINGWATER_GL_TESTS)
        return()
    endif()
    catch_discover_tests(${program}
        TEST_SPEC ${arg_ONLY} TEST_PREFIX ${suite}/ EXTRA_ARGS --name ${suite}
        # Catch2 2 passes when it cannot find the case that it is asked for.
        PROPERTIES FAIL_REGULAR_EXPRESSION "No test cases matched" ${arg_PROPERTIES})
endfunction()

# test_program(FOLDER LIBRARY... [GL] [ONLY CATCH_FILTER] [PROPERTIES ...]) makes FOLDER_tests from
# all the files in FOLDER, and a suite of its cases.
function(test_program folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg GL ONLY PROPERTIES)
    set(program ${folder}_tests)
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${folder}/*.cpp)
    add_executable(${program} ${sources})
    target_link_libraries(${program} PRIVATE Catch2::Catch2WithMain ${arg_UNPARSED_ARGUMENTS})
    target_compile_options(${program} PRIVATE ${quick_to_build})
    if(arg_GL)
        needs_gl(${program})
        list(APPEND arg_PROPERTIES LABELS gl)
    endif()
    add_suite(${folder} ${program} ONLY ${arg_ONLY} PROPERTIES ${arg_PROPERTIES})
endfunction()

test_program(window test_support GL)
test_program(gpu test_support springwater_ui GL)
test_program(cli test_support nlohmann_json::nlohmann_json PkgConfig::webp ONLY ~[gl]~[.])
test_program(unit test_support springwater_ui)
# What it tests is the program, which has sanitizers of its own.
target_compile_options(cli_tests PRIVATE ${unchecked})
add_dependencies(cli_tests springwater)
add_dependencies(window_tests springwater)

add_suite(render cli_tests ONLY [gl] PROPERTIES LABELS gl)
# A second driver, Zink on Mesa's software Vulkan, forgives other mistakes than the first does.
add_suite(zink gpu_tests PROPERTIES LABELS gl
    ENVIRONMENT GALLIUM_DRIVER=zink ENVIRONMENT_MODIFICATION LIBGL_ALWAYS_SOFTWARE=set:1)

# A folder that needs more than that describes itself.
file(GLOB own_rules CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(rules IN LISTS own_rules)
    cmake_path(GET rules PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
needs_gl(bench)
