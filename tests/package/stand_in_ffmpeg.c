/* Takes the place of ffmpeg.exe. It copies its input to the file that its last argument names, so a
   test can see exactly what arrived. */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <wchar.h>

int wmain(int count, wchar_t** arguments) {
    const wchar_t* const last = arguments[count - 1];
    if (wcsncmp(last, L"file:", 5) != 0) return puts("ffmpeg version stand-in") < 0;
    if (_wgetenv(L"STAND_IN_FAILS") != NULL) {
        fputs("the stand-in was told to fail\n", stderr);
        return 3;
    }
    FILE* const file = _wfopen(last + 5, L"wb");
    if (file == NULL) return 1;
    _setmode(_fileno(stdin), _O_BINARY);
    char chunk[65536];
    for (size_t size = 0; (size = fread(chunk, 1, sizeof chunk, stdin)) > 0;) {
        fwrite(chunk, 1, size, file);
    }
    return fclose(file) != 0;
}
