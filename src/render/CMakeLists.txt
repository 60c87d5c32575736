springwater_layer(render)
