springwater_library(ui
    PUBLIC springwater_capture springwater_editor springwater_export PkgConfig::imgui
    PRIVATE glfw nlohmann_json::nlohmann_json PkgConfig::stb)
