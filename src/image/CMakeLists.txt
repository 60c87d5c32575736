springwater_layer(image)
