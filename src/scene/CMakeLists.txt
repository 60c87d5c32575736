springwater_layer(scene)

# In the order that they are listed to the user.
set(presets lake tutorial storm waterfall acid lava slime toon pixel fountain splash)
list(TRANSFORM presets REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/presets/\\0.toml")
springwater_embed(springwater_scene preset_files FILES ${presets})
