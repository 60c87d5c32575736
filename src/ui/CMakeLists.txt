springwater_library(ui
    PUBLIC springwater_capture
    PRIVATE PkgConfig::imgui glfw nlohmann_json::nlohmann_json)
