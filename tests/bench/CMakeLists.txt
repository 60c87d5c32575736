file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench ${sources})
target_include_directories(bench PRIVATE ..)
target_link_libraries(bench PRIVATE springwater_capture CLI11::CLI11)
target_compile_definitions(bench PRIVATE BENCH_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

add_test(NAME bench COMMAND bench --quick)
set_tests_properties(bench PROPERTIES LABELS gl)
