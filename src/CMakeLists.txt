include(core/embed.cmake)

# One library for each folder, named springwater_<folder>, from all the files in it.
function(springwater_library folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_library(springwater_${folder} STATIC ${sources})
    target_link_libraries(springwater_${folder} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

foreach(folder core water scene world gl render player capture export ui cli)
    add_subdirectory(${folder})
endforeach()
