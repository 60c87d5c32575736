springwater_layer(cli PROGRAM springwater)
target_compile_definitions(springwater PRIVATE SPRINGWATER_VERSION="${PROJECT_VERSION}")
set_target_properties(springwater PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
