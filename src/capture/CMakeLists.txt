springwater_library(capture
    PUBLIC springwater_playback springwater_render Threads::Threads
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::stb)
springwater_embed(springwater_capture font_files FILES ${FONT_TEXT} ${FONT_HEADING} ${FONT_ICONS})
