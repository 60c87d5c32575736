springwater_library(frame
    PUBLIC springwater_scene)
