springwater_layer(export)

file(GLOB templates CONFIGURE_DEPENDS unity/*.cs godot/*.gd)
springwater_embed(springwater_export template_files
    ROOT ${CMAKE_CURRENT_SOURCE_DIR} FILES ${templates})
