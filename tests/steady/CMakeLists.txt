# A program of its own, because it replaces operator new.
test_program(steady test_support springwater_capture GL)
target_sources(steady_tests PRIVATE ../gpu/stage.cpp)
