# A program of its own, because it replaces operator new. That counts llvmpipe's compiler too, which
# sets itself up for the first shader that is not in its cache. With no cache, that is the first of all.
test_program(steady test_support springwater_capture GL
    PROPERTIES ENVIRONMENT MESA_SHADER_CACHE_DISABLE=true)
target_sources(steady_tests PRIVATE ../gpu/stage.cpp)
