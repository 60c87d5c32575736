springwater_layer(capture)
springwater_embed(springwater_capture font_files FILES ${FONT_TEXT} ${FONT_HEADING} ${FONT_ICONS})
