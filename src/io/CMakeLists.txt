springwater_library(io
    PUBLIC springwater_core)
