# Expands each shader's includes into the build folder, and embeds the results.
file(GLOB_RECURSE stages CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     *.vert *.frag *.comp)
file(GLOB_RECURSE includes CONFIGURE_DEPENDS *.glsl)

set(expanded "")
foreach(stage IN LISTS stages)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${stage})
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DINPUT=${CMAKE_CURRENT_SOURCE_DIR}/${stage} -DOUTPUT=${output}
                -P ${CMAKE_CURRENT_SOURCE_DIR}/expand.cmake
        DEPENDS ${stage} ${includes} expand.cmake
        COMMENT "Expanding ${stage}"
        VERBATIM)
    list(APPEND expanded ${output})
endforeach()

add_library(springwater_shaders STATIC)
target_link_libraries(springwater_shaders PRIVATE springwater_io)
springwater_embed(springwater_shaders shader_files
                  ROOT ${CMAKE_CURRENT_BINARY_DIR} FILES ${expanded})
