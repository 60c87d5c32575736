springwater_library(scene
    SOURCES assignment.cpp body_def.cpp body_parameters.cpp checks.cpp edit.cpp load.cpp look.cpp
            look_parameters.cpp parameter.cpp picture.cpp pool_parameters.cpp presets.cpp
            reference.cpp save.cpp scene.cpp schema.cpp source_parameters.cpp stage_parameters.cpp
            toml_text.cpp value.cpp
    PUBLIC springwater_water
    PRIVATE tomlplusplus::tomlplusplus)

# In the order that they are listed to the user.
set(presets lake tutorial storm waterfall acid lava slime toon pixel fountain splash)
list(TRANSFORM presets REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/presets/\\0.toml")
springwater_embed(springwater_scene preset_files FILES ${presets})
