# A program of its own, because it replaces operator new.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(steady_tests ${sources} ../gpu/stage.cpp)
target_link_libraries(steady_tests PRIVATE test_support springwater_capture)

add_test(NAME steady COMMAND steady_tests)
set_tests_properties(steady PROPERTIES LABELS gl)
