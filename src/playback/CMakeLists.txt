springwater_library(playback
    PUBLIC springwater_frame)
