springwater_library(ui
    SOURCES app.cpp bars.cpp captures.cpp dialogs.cpp file_browser.cpp form.cpp gui.cpp input.cpp
            mouse_tools.cpp notices.cpp overlay.cpp panel.cpp parameter_row.cpp
            preset_gallery.cpp theme.cpp
            viewport.cpp widgets.cpp workspace.cpp
    PUBLIC springwater_capture
    PRIVATE PkgConfig::imgui glfw)
springwater_embed(springwater_ui font_files FILES ${FONT_TEXT} ${FONT_HEADING} ${FONT_ICONS})
