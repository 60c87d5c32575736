springwater_layer(sim)
# It includes itself once for each instruction set.
set_source_files_properties(water/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
