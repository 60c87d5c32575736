springwater_library(playback
    PUBLIC springwater_scene springwater_render)
