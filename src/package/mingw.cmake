# Cross-compiles for 64-bit Windows. The "posix" compilers are the ones that have std::thread.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# GCC spills AVX registers as if the stack were aligned to 32 bytes, and on Windows it cannot align
# it to more than 16 (GCC bug 54412). The assembler makes those moves unaligned.
set(CMAKE_CXX_FLAGS_INIT "-Wa,-muse-unaligned-vector-move")

# For Windows, GCC keeps values in registers that its own copy of an inline function leaves alone. The
# linker may pick another file's copy, optimised differently, which overwrites them.
add_compile_options(-fno-ipa-ra)

# One file with no DLLs beside it, and as much stack as Linux gives.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,8388608")
