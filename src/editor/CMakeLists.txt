springwater_library(editor
    PUBLIC springwater_playback
    PRIVATE nlohmann_json::nlohmann_json)
