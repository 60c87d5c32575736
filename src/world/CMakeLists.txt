springwater_library(world
    PUBLIC springwater_scene
    PRIVATE box2d::box2d)
