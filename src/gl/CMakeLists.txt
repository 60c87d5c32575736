springwater_library(gl
    PUBLIC springwater_image glad
    PRIVATE glfw $<TARGET_NAME_IF_EXISTS:PkgConfig::egl>)
target_compile_definitions(springwater_gl PUBLIC GLFW_INCLUDE_NONE PRIVATE EGL_NO_X11)
