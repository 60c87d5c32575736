springwater_library(export
    PUBLIC springwater_scene
    PRIVATE nlohmann_json::nlohmann_json)
