springwater_library(ui
    PUBLIC springwater_capture springwater_export
    PRIVATE PkgConfig::imgui glfw nlohmann_json::nlohmann_json)
