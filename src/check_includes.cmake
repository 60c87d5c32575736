# Fails if a file in FOLDER includes anything that layers.cmake does not allow LAYER.
#
#     cmake -DLAYER=sim -DFOLDER=src/sim -P src/check_includes.cmake
cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/read_layers.cmake)

set(layers ${LAYER} ${${LAYER}_below})
set(libraries ${${LAYER}_PRIVATE})
foreach(layer IN LISTS layers)
    list(APPEND libraries ${${layer}_PUBLIC})
endforeach()
list(REMOVE_DUPLICATES libraries)

list(JOIN layers "|" folders)
set(allowed "<[a-z_]+>|\"(${folders})/")  # A standard header has no folder and no extension.
foreach(library IN LISTS libraries)
    if(${library}_headers)
        string(APPEND allowed "|${${library}_headers}")
    endif()
endforeach()

set(directive "^[ \t]*#[ \t]*include[ \t]*")
file(GLOB_RECURSE files ${FOLDER}/*.cpp ${FOLDER}/*.h)
foreach(file IN LISTS files)
    file(STRINGS ${file} includes REGEX ${directive})
    foreach(include IN LISTS includes)
        if(NOT include MATCHES "${directive}(${allowed})" OR include MATCHES "[.][.]/")
            string(APPEND faults " ${file}: ${include}\n")
        endif()
    endforeach()
endforeach()

if(faults)
    list(JOIN layers ", " layers)
    list(JOIN libraries ", " libraries)
    message(FATAL_ERROR "${faults}"
        " The layer ${LAYER} may include only (see src/layers.cmake):\n"
        "   \"LAYER/PATH.h\" from: ${layers}\n"
        "   <HEADER> from the C++ library, and from: ${libraries}")
endif()
