springwater_library(player
    PUBLIC springwater_render)
