springwater_library(render
    SOURCES backdrop_pass.cpp body_pass.cpp droplet_field.cpp droplet_pass.cpp output_pass.cpp
            picture_cache.cpp pool_view.cpp renderer.cpp surfaces.cpp water_pass.cpp
    PUBLIC springwater_gl springwater_world)
