file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench ${sources})
target_link_libraries(bench PRIVATE springwater_capture CLI11::CLI11)
target_compile_definitions(bench PRIVATE BENCH_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
# The solver's baselines are optimised as much as the solver is.
set_source_files_properties(loops.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
target_compile_options(bench PRIVATE ${quick_to_build})

add_test(NAME bench COMMAND bench --quick)
set_tests_properties(bench PROPERTIES LABELS gl)
