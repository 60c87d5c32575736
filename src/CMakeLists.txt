include(io/embed.cmake)
include(read_layers.cmake)

# Makes the library springwater_<layer>, or else the program that is named, from all the files in
# this folder, with the links that layers.cmake gives. A file whose name ends in _windows is for
# Windows alone; one that ends in _posix or _egl is for the others.
function(springwater_layer layer)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" PROGRAM "")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.h)
    set(sources ${files})
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_(posix|egl)\\.cpp$")
        # windows.h makes macros of ordinary words, which must not reach other files.
        file(GLOB own_sources *_windows.cpp)
        set_source_files_properties(${own_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    else()
        list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
    endif()

    set(check ${PROJECT_SOURCE_DIR}/src/check_includes.cmake)
    add_custom_command(
        OUTPUT includes.checked
        COMMAND ${CMAKE_COMMAND} -DLAYER=${layer} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR} -P ${check}
        COMMAND ${CMAKE_COMMAND} -E touch includes.checked
        DEPENDS ${files} ${check} ${PROJECT_SOURCE_DIR}/src/layers.cmake
        COMMENT "Checking the includes of ${layer}"
        VERBATIM)

    if(arg_PROGRAM)
        set(target ${arg_PROGRAM})
        add_executable(${target} ${sources} includes.checked)
    else()
        set(target springwater_${layer})
        add_library(${target} STATIC ${sources} includes.checked)
    endif()
    foreach(used IN LISTS ${layer}_USES)
        target_link_libraries(${target} PUBLIC springwater_${used})
    endforeach()
    foreach(scope PUBLIC PRIVATE)
        foreach(library IN LISTS ${layer}_${scope})
            target_link_libraries(${target} ${scope} ${${library}_target})
        endforeach()
    endforeach()
    if(${layer}_OPTIMISE)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${${layer}_OPTIMISE}>)
    endif()
endfunction()

# Ninja starts jobs in this order. The top layers take longest, and must not be left for last.
list(REVERSE all_layers)
foreach(layer IN LISTS all_layers)
    add_subdirectory(${layer})
endforeach()
