springwater_library(capture
    SOURCES output.cpp png_writer.cpp render_job.cpp video_writer.cpp
    PUBLIC springwater_player Threads::Threads)
