# What the scripts in this folder share. `root` is the repository, and `work` an empty folder that
# is removed at the end.
# shellcheck shell=bash disable=SC2034
set -euo pipefail
export LC_ALL=C.UTF-8

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
passed=0
failed=0
started=()

clean_up() {
    ((${#started[@]} == 0)) || kill "${started[@]}" 2>/dev/null || true
    wait
    rm -rf --one-file-system "$work"
}
trap clean_up EXIT

# check FACT COMMAND...: the command runs in a subshell, which stops at its first failure.
check() {
    set +e
    (
        set -e
        "${@:2}"
    )
    local status=$?
    set -e
    if ((status == 0)); then
        echo "ok: $1"
        ((++passed))
    else
        echo "FAILED: $1"
        ((++failed))
    fi
}

finish() {
    echo "$passed passed, $failed failed"
    ((failed == 0))
}

# eventually SECONDS COMMAND...
eventually() {
    local deadline=$((SECONDS + $1))
    until "${@:2}"; do
        ((SECONDS < deadline)) || return 1
        sleep 0.5
    done
}

# Starts an X server and a window manager, and sets DISPLAY.
start_desktop() {
    Xvfb -displayfd 1 -screen 0 1600x1000x24 -nolisten tcp -noreset >"$work/display" &
    started+=($!)
    eventually 60 test -s "$work/display"
    DISPLAY=:$(<"$work/display")
    export DISPLAY
    openbox --sm-disable --config-file "$root/tests/window/openbox.xml" \
        --startup "touch $work/ready" 2>/dev/null &
    started+=($!)
    eventually 60 test -e "$work/ready"
}

# Prints the window's number. The scene's name enters its title with the first frame.
find_window() { xdotool search --onlyvisible --name ' - Springwater' 2>/dev/null; }

# pixels FILE: the bytes of a picture or a video, as RGBA.
pixels() { ffmpeg -v error -nostdin -i "file:$1" -f rawvideo -pix_fmt rgba -; }

# same_picture A B: within 5/255 in all but 0.1% of the channels, and not blank.
same_picture() {
    pixels "$1" >"$work/a.rgba"
    pixels "$2" >"$work/b.rgba"
    python3 - "$work/a.rgba" "$work/b.rgba" <<'PYTHON'
import pathlib, sys
a, b = (pathlib.Path(name).read_bytes() for name in sys.argv[1:])
gaps = [abs(x - y) for x, y in zip(a, b, strict=True)]
print(f"    largest difference {max(gaps)}/255")
sys.exit(len(set(a)) < 10 or sum(gap > 5 for gap in gaps) > len(a) / 1000)
PYTHON
}
