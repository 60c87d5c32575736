springwater_library(water
    PUBLIC springwater_core
    PRIVATE hwy::hwy)
# It includes itself once for each instruction set.
set_source_files_properties(sweep.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
