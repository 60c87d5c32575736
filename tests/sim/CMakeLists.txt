# These link the simulation alone, as a program that embeds it does.
test_program(sim springwater_sim hwy::hwy)

# The example is taken from the manual, and must print what the manual says that it does.
set(manual ${PROJECT_SOURCE_DIR}/docs/embedding.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${manual})
file(READ ${manual} page)
string(REGEX MATCH "```cpp\n([^`]+)```[^`]+```text\n([^`]+)```" found "${page}")
set(printed "${CMAKE_MATCH_2}")
file(CONFIGURE OUTPUT crate.cpp CONTENT "${CMAKE_MATCH_1}" @ONLY)
add_executable(crate ${CMAKE_CURRENT_BINARY_DIR}/crate.cpp)
# Like another project's program, it has an older standard until the library asks for more.
set_target_properties(crate PROPERTIES UNITY_BUILD OFF CXX_STANDARD 17)
target_link_libraries(crate PRIVATE springwater_sim)
add_test(NAME "sim/the manual's example floats a crate" COMMAND crate)
set_tests_properties("sim/the manual's example floats a crate" PROPERTIES
    PASS_REGULAR_EXPRESSION "^${printed}$")
