#!/usr/bin/env bash
# Installs what is missing, builds, then runs or tests Quantscope. Safe to repeat.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=packaging/install.sh
source "$root/packaging/install.sh"

usage() {
    cat <<'TEXT'
Usage: packaging/dev.sh build        build both programs into build/bin
       packaging/dev.sh run [ARGS]   open the window; without ARGS, on the bundled example
       packaging/dev.sh test [ARGS]  run the tests with no display; ARGS go to ctest
       packaging/dev.sh package      build a .deb and an archive for other systems into build/packages
TEXT
}

build() {
    install_debian_packages g++ cmake ninja-build pkg-config ccache mold \
        qt6-base-dev qt6-svg-dev qt6-qpa-plugins qt6-image-formats-plugins libgl-dev libqcustomplot-dev fonts-dejavu-core \
        qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n \
        libeigen3-dev nlohmann-json3-dev libcli11-dev libfmt-dev libre2-dev libzip-dev libsndfile1-dev \
        libcsv-dev libexif-dev libheif-dev libsoxr-dev libtiff-dev libhwy-dev libicu-dev libxxhash-dev \
        libpcre2-dev dbus-daemon bootstrap-icons fonts-inter
    install_svg_plugins
    install_onnx_packages
    [[ -f $root/build/build.ninja ]] || cmake -S "$root" --preset default
    cmake --build "$root/build" --parallel "$(nproc)" --target "$@"
}

command=${1:-}
shift || true
case $command in
build)
    build quantscope quantscope-cli
    ;;
run)
    build quantscope quantscope-cli
    (($# > 0)) || set -- --example
    exec "$root/build/bin/quantscope" "$@"
    ;;
test)
    build all
    cd "$root"
    ctest --preset default --parallel "$(nproc)" "$@"
    ;;
package)
    install_packaging_tools
    build quantscope quantscope-cli reference_pages
    cd "$root/build"
    cpack
    ;;
-h | --help)
    usage
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
