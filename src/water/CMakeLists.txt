springwater_library(water
    SOURCES blur.cpp feel.cpp resample.cpp settings.cpp springs.cpp swell.cpp
    PUBLIC springwater_core)
