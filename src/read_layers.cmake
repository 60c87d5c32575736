# Reads layers.cmake into variables: `all_layers`; for each layer NAME_USES, NAME_PUBLIC,
# NAME_PRIVATE, NAME_OPTIMISE and NAME_below, which is every layer that it reaches; and for each library
# NAME_target and NAME_headers.
macro(layer name)
    cmake_parse_arguments(${name} "" OPTIMISE "USES;PUBLIC;PRIVATE" ${ARGN})
    foreach(used IN LISTS ${name}_USES)
        list(APPEND ${name}_below ${used} ${${used}_below})
    endforeach()
    list(REMOVE_DUPLICATES ${name}_below)
    list(APPEND all_layers ${name})
endmacro()

function(library name target)
    set(${name}_target ${target} PARENT_SCOPE)
    set(${name}_headers "${ARGN}" PARENT_SCOPE)
endfunction()

include(${CMAKE_CURRENT_LIST_DIR}/layers.cmake)
