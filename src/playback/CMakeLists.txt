springwater_layer(playback)
