# The other scripts here take minutes, and are run by hand: see docs/installing.md.
add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed prefix ${PROJECT_BINARY_DIR})
set_tests_properties(install PROPERTIES LABELS gl RESOURCE_LOCK install_rules)
if(EXISTS /etc/debian_version)
    add_test(NAME deb COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed deb ${PROJECT_BINARY_DIR})
    set_tests_properties(deb PROPERTIES LABELS gl RESOURCE_LOCK install_rules)
endif()
