springwater_library(io
    PUBLIC springwater_core
    PRIVATE utf8cpp::utf8cpp PkgConfig::uv $<TARGET_NAME_IF_EXISTS:PkgConfig::fontconfig>)
