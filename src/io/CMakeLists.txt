springwater_layer(io)
