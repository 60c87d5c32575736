springwater_layer(frame)
