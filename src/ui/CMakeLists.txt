springwater_layer(ui)
