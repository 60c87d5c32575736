springwater_library(render
    PUBLIC springwater_gl springwater_frame
    PRIVATE springwater_shaders)
