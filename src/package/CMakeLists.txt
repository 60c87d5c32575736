# What `cmake --install` installs, and how CPack wraps that for each system.
if(WIN32)
    include(windows.cmake)
else()
    include(linux.cmake)
endif()

install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc_folder} PATTERN make EXCLUDE)
include(notices.cmake)

set(CPACK_PACKAGE_NAME springwater)
set(CPACK_PACKAGE_CONTACT "The Springwater authors")
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
