#!/usr/bin/env bash
# Tries the packages in bare Debian systems that have no checkout and no conda. Run it as root on Debian 12, after
# dev.sh package.
# Usage: packaging/try_clean.sh FOLDER    (FOLDER keeps the systems for the next run, and gets the screenshots)
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=packaging/install.sh
source "$root/packaging/install.sh"
folder=$(realpath -m "${1:?Name a folder for the bare systems}")

# The display servers run out here. Inside, their packages could hide a library that the archive lacks.
if [[ ${2:-} != --on-display ]]; then
    install_debian_packages debootstrap xvfb xauth xdotool imagemagick weston python3-venv
    install_python_packages
    exec xvfb-run --auto-servernum --server-args='-screen 0 1366x768x24' "${BASH_SOURCE[0]}" "$folder" --on-display
fi

version=$("$root/build/bin/quantscope-cli" --version | cut -d ' ' -f 2)
archive=$root/build/packages/quantscope-$version-linux-x86_64.tar.gz
deb=$root/build/packages/quantscope_${version}_amd64.deb
[[ -e $archive && -e $deb ]] || fail "Run packaging/dev.sh package first."
results=$folder/results
rm -rf "$results"
mkdir -p "$results"

# The systems

inside() {
    local system=$folder/$1 script=$2
    # The loader needs /proc to find libraries beside a program. The mount ends with the command.
    unshare --mount --pid --fork --kill-child --root="$system" --mount-proc \
        env -i HOME=/root LANG=C.UTF-8 PATH="/opt/any place/bin:/usr/sbin:/usr/bin" DEBIAN_FRONTEND=noninteractive \
        bash -euxc "$script"
}

# Makes the system RELEASE-bare, unless an earlier run did.
make_bare_system() {
    local release=$1 system=$folder/$1-bare mirror
    [[ ! -e $system/packages ]] || return 0
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Component: main' | sed -n 1p)
    rm -rf "$system"
    debootstrap --variant=minbase "$release" "$system" "$mirror"
    # The stamp is written last, so an interrupted system is made again.
    touch "$system/packages"
}

copy_bare_system() {
    local release=$1 system=$folder/$1-$2
    rm -rf "$system"
    cp -a "$folder/$release-bare" "$system"
    rm -rf "$system/opt/any place"
    cp /etc/resolv.conf /etc/hosts "$system/etc"
    apt-config dump Acquire >"$system/etc/apt/apt.conf.d/00-as-outside"
}

# Makes the system RELEASE-KIND, which is the bare one with these packages, unless an earlier run did.
make_system() {
    local release=$1 kind=$2 wanted=${*:3}
    [[ $(cat "$folder/$release-$kind/packages" 2>/dev/null) != "$wanted" ]] || return 0
    copy_bare_system "$release" "$kind"
    inside "$release-$kind" "apt-get update; apt-get install -y --no-install-recommends $wanted"
    echo "$wanted" >"$folder/$release-$kind/packages"
}

# It also empties the home folder, where a cache could stand in for work.
unpack_archive() {
    local system=$folder/$1
    rm -rf "$system/opt/any place" "${system:?}/root"
    mkdir "$system/opt/any place" "$system/root"
    tar xf "$archive" -C "$system/opt/any place" --strip-components=1
    ln -s "/opt/any place/share/quantscope/example" "$system/root/example"
}

# The trials. Each leaves in $results a model that was quantized in the same way.

try_command_line() {
    inside "$1" 'cd /root/example; quantscope-cli quantize model.onnx --data calib --eval eval --fail-below 40 -o /root/cli.onnx'
    cp "$folder/$1/root/cli.onnx" "$results/$1-cli.onnx"
}

try_pictures() {
    cp -r "$root/tests/fuzz/images" "$folder/$1/root/pictures"
    "$root/.deps/python/bin/python" - "$folder/$1/root/pictures.onnx" <<'PYTHON'
import onnx, sys
text = '<ir_version: 8, opset_import: ["": 17]> g (float[1,3,8,8] x) => (float[1,3,8,8] y) { y = Add(x, x) }'
onnx.save(onnx.parser.parse_model(text), sys.argv[1])
PYTHON
    # One at a time, since a folder may hold pictures that are skipped.
    # shellcheck disable=SC2016
    inside "$1" 'cd /root; for file in pictures/*; do quantscope-cli calibrate pictures.onnx --data "$file" -o p.qstats; done'
}

# PyPI's ONNX Runtime is another version than the bundled one.
try_own_runtime() {
    local library=("$root"/.deps/python/lib/*/site-packages/onnxruntime/capi/libonnxruntime.so.*)
    cp "${library[0]}" "$folder/$1/root"
    inside "$1" 'cd /root/example; quantscope-cli analyze model.onnx --data calib --runtime /root/libonnxruntime.so.*' |
        grep -F "ONNX Runtime ${library[0]##*.so.}"
}

wait_for() {
    local _
    for _ in $(seq 180); do
        [[ ! -e $1 ]] || return 0
        sleep 1
    done
    fail "$1 did not appear."
}

press() {
    xdotool "$@"
    sleep 2
}

# Exports with the keyboard. It is in German, so that the screenshots also show whether Qt finds its own translations.
try_x11_window() {
    local home=$folder/$1/root window
    cp "$XAUTHORITY" "$home/.Xauthority"
    inside "$1" "cd /root/example; DISPLAY=$DISPLAY QT_QPA_PLATFORM=xcb LANGUAGE=de \
        quantscope model.onnx --data calib --eval eval --window-size 1366x768 &
        for _ in \$(seq 300); do [ -e /root/done ] || { kill -0 \$!; sleep 1; }; done 2>/dev/null
        cp /proc/\$!/maps /root/maps" &
    window=$(timeout 120 xdotool search --sync --onlyvisible --name 'model.*Quantscope')
    sleep 10
    press windowmove "$window" 0 0 windowfocus "$window"
    press key ctrl+e
    press type /root/window.onnx
    import -window root -depth 8 "$results/$1-x11-dialog.png"
    press key Return
    wait_for "$home/window.onnx"
    sleep 2
    import -window root -depth 8 "$results/$1-x11.png"
    touch "$home/done"
    wait $!
    cp "$home/window.onnx" "$results/$1-window.onnx"
}

# The archive's C++ library would be forced on a graphics driver, which might need a newer one.
require_no_driver_was_loaded() {
    local maps=$folder/$1/root/maps
    grep -q 'any place/lib/quantscope/plugins/qt/platforms/libqxcb.so' "$maps"
    if grep -E '_mesa\.so|_dri\.so|libgallium|/headless/' "$maps"; then
        fail "The window in $1 loaded a library that it should not."
    fi
}

try_wayland_window() {
    local sockets=$folder/$1/root/sockets
    mkdir -m 700 "$sockets"
    XDG_RUNTIME_DIR=$sockets weston --backend=headless-backend.so --use-pixman --socket=wayland --no-config \
        --log="$results/$1-weston.log" &
    wait_for "$sockets/wayland"
    inside "$1" 'XDG_RUNTIME_DIR=/root/sockets WAYLAND_DISPLAY=wayland QT_QPA_PLATFORM=wayland \
        quantscope --example --screenshot /root/wayland.png'
    kill $!
    wait $! || true
    cp "$folder/$1/root/wayland.png" "$results/$1-wayland.png"
}

try_library() {
    cp -r "$root/packaging/example" "$folder/$1/root/source"
    inside "$1" 'cd /root; cmake -S source -B build -G Ninja "-DCMAKE_PREFIX_PATH=/opt/any place"; cmake --build build
        build/quantize example/model.onnx example/calib library.onnx
        quantscope-cli quantize example/model.onnx --data example/calib -o cli.onnx
        cmp library.onnx cli.onnx'
}

try_archive() {
    local release=$1 listed
    listed=$(system_libraries | cut -d ' ' -f 2 | uniq | xargs)
    make_bare_system "$release"
    make_system "$release" desktop "$listed" fonts-dejavu-core fonts-inter

    unpack_archive "$release-bare"
    try_command_line "$release-bare"
    try_pictures "$release-bare"
    try_own_runtime "$release-bare"

    unpack_archive "$release-desktop"
    inside "$release-desktop" 'quantscope --example --screenshot /root/offscreen.png'
    try_x11_window "$release-desktop"
    require_no_driver_was_loaded "$release-desktop"
    try_wayland_window "$release-desktop"
}

# This system is made anew each time, since what an earlier .deb brought in could hide a missing dependency.
try_deb() {
    local system=$folder/bookworm-deb
    copy_bare_system bookworm deb
    find "$system/root" -mindepth 1 -delete
    cp "$deb" "$system/tmp"
    inside bookworm-deb 'apt-get update; apt-get install -y --no-install-recommends /tmp/*.deb
        ln -s /usr/share/quantscope/example /root/example
        quantscope --example --screenshot /root/offscreen.png'
    try_command_line bookworm-deb
    try_x11_window bookworm-deb
    inside bookworm-deb 'dpkg --remove quantscope; [ ! -e /usr/lib/quantscope ]'
}

# After a failure, a window or Weston may still run.
trap 'jobs -p | xargs -r kill' EXIT

try_archive bookworm
try_archive trixie
# Debian 13 has another compiler than the one that built the library, and other versions of fmt and nlohmann-json.
make_system trixie compiler g++ cmake ninja-build
unpack_archive trixie-compiler
try_library trixie-compiler
try_deb

for model in "$results"/*.onnx; do
    cmp "$results/bookworm-deb-cli.onnx" "$model"
done
echo "The .deb and the archive wrote the same model in every system. Look at the screenshots in $results."
