springwater_library(export
    PUBLIC springwater_scene
    PRIVATE nlohmann_json::nlohmann_json)

file(GLOB templates CONFIGURE_DEPENDS unity/*.cs godot/*.gd)
springwater_embed(springwater_export template_files
    ROOT ${CMAKE_CURRENT_SOURCE_DIR} FILES ${templates})
