# Linux gets the usual folders under a prefix, and a .deb of them.
set(CMAKE_INSTALL_DOCDIR share/doc/springwater CACHE PATH "Where the manual goes")
include(GNUInstallDirs)
set(doc_folder ${CMAKE_INSTALL_DOCDIR})

install(TARGETS springwater)
install(FILES springwater.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES springwater.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc_folder} RENAME copyright)

# The man page is written while installing, by asking the very program that is installed.
set(man_page ${CMAKE_CURRENT_BINARY_DIR}/springwater.1)
install(CODE "
    execute_process(
        COMMAND \"${CMAKE_COMMAND}\" \"-DPROGRAM=$<TARGET_FILE:springwater>\"
                \"-DSUMMARY=${PROJECT_DESCRIPTION}\" \"-DOUTPUT=${man_page}\"
                -P \"${CMAKE_CURRENT_SOURCE_DIR}/man_page.cmake\"
        COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${man_page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
Splash the water, drop things in it and tune it while it runs. Capture it as
stills or video, with or without a window, or export it to a game engine.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# GLFW loads libGL while running, so dpkg-shlibdeps cannot see it. It brings Mesa's drivers.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
