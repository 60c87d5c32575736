springwater_library(player
    SOURCES player.cpp
    PUBLIC springwater_render)
