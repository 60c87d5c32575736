springwater_library(water
    PUBLIC springwater_core)
