include(io/embed.cmake)

# One library for each folder, named springwater_<folder>, from all the files in it. A file whose
# name ends in _windows is for Windows alone; one that ends in _posix or _egl is for the others.
function(springwater_library folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_(posix|egl)\\.cpp$")
        # windows.h makes macros of ordinary words, which must not reach other files.
        file(GLOB own_sources *_windows.cpp)
        set_source_files_properties(${own_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    else()
        list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
    endif()
    add_library(springwater_${folder} STATIC ${sources})
    target_link_libraries(springwater_${folder} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

foreach(folder core io image sim scene frame playback gl render capture export editor ui cli)
    add_subdirectory(${folder})
endforeach()
