#!/usr/bin/env bash
# Remakes the screenshots in docs/images by working the real window. Needs xvfb, xauth, xdotool and imagemagick.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

if [[ ${1:-} != --inside ]]; then
    exec xvfb-run --auto-servernum --server-args='-screen 0 1600x960x24' packaging/screenshot.sh --inside
fi

home=$(mktemp -d)
export LANGUAGE=en QT_QPA_PLATFORM=xcb XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home QUANTSCOPE_CACHE=$home
trap 'kill $!; rm -r "$home"' EXIT

start() {
    build/bin/quantscope --theme light --window-size 1600x960 "$@" &
    sleep 6
    xdotool search --onlyvisible --name Quantscope windowmove 0 0 windowfocus
    xdotool mousemove 800 14
}
step() {
    xdotool "$@"
    sleep 2
}
shoot() {
    import -window root -depth 8 "docs/images/$1.png"
}

start
shoot start
kill $!
wait $! || true

start --example --goal 'psnr_db>=40'
step key ctrl+2 ctrl+f
step type 'nodes:/warp/Add'
step key Return Escape
shoot window
step key alt+2
shoot explain

step key alt+1 ctrl+l
step type '/warp/*'
step key Return Escape ctrl+f
step type '/warp/*'
step key ctrl+Return F6
step key 3
step key alt+3
for row in 234 263 292; do
    xdotool mousemove 21 "$row" click 1 sleep 0.6
done
step mousemove 800 14
shoot runs
