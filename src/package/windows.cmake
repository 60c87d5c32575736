# Windows gets a zip of one folder, and a program that carries its own icon.
find_program(RSVG_PROGRAM rsvg-convert REQUIRED)
find_program(ICOTOOL_PROGRAM icotool REQUIRED)
set(icon_sizes "")
foreach(size 16 24 32 48 64 256)
    add_custom_command(
        OUTPUT icon-${size}.png
        COMMAND ${RSVG_PROGRAM} --width ${size} --output icon-${size}.png
                ${CMAKE_CURRENT_SOURCE_DIR}/springwater.svg
        DEPENDS springwater.svg
        VERBATIM)
    list(APPEND icon_sizes icon-${size}.png)
endforeach()
add_custom_command(
    OUTPUT springwater.ico
    COMMAND ${ICOTOOL_PROGRAM} --create --output springwater.ico ${icon_sizes}
    DEPENDS ${icon_sizes}
    VERBATIM)

configure_file(springwater.rc.in springwater.rc @ONLY)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")  # The warnings are for C++.
add_library(springwater_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/springwater.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/springwater.rc PROPERTIES OBJECT_DEPENDS
    "${CMAKE_CURRENT_BINARY_DIR}/springwater.ico;${CMAKE_CURRENT_SOURCE_DIR}/springwater.manifest")
target_link_libraries(springwater PRIVATE springwater_resources)

set(doc_folder .)
install(TARGETS springwater DESTINATION .)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME springwater-${PROJECT_VERSION}-windows)
