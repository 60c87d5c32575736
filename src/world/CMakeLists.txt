springwater_library(world
    SOURCES bodies.cpp body.cpp buoyancy.cpp burst.cpp foam.cpp pool.cpp region.cpp sources.cpp
            spray_look.cpp stir.cpp submersion.cpp toys.cpp tracers.cpp triggers.cpp wake.cpp
            world.cpp
    PUBLIC springwater_scene
    PRIVATE box2d::box2d)
