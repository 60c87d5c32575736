file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench ${sources})
target_link_libraries(bench PRIVATE springwater_capture springwater_editor CLI11::CLI11)
target_compile_options(bench PRIVATE ${quick_to_build})

# The solver's baselines are optimised as much as the solver is.
set(optimised $<$<CONFIG:Release>:-O3>)
set_source_files_properties(loops.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS ${optimised})
add_executable(pass_loop peers/pass_loop.cpp)
target_compile_options(pass_loop PRIVATE ${optimised})

add_dependencies(bench pass_loop springwater)
target_compile_definitions(bench PRIVATE BENCH_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
    PASS_LOOP="$<TARGET_FILE:pass_loop>" SPRINGWATER_PROGRAM="$<TARGET_FILE:springwater>")

add_test(NAME bench COMMAND xvfb-run -a $<TARGET_FILE:bench> --quick)
set_tests_properties(bench PROPERTIES LABELS gl)
