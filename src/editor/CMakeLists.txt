springwater_layer(editor)
