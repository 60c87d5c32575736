include(core/embed.cmake)

# One library for each folder, named springwater_<folder>.
function(springwater_library folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
    add_library(springwater_${folder} STATIC ${arg_SOURCES})
    target_link_libraries(springwater_${folder} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

foreach(folder core water scene world gl render player capture ui cli)
    add_subdirectory(${folder})
endforeach()
