# shellcheck shell=bash
# Functions that install dependencies, each doing nothing when they are there. The caller sets $root.

: "${root:?}"
# shellcheck source=packaging/versions.env
source "$root/packaging/versions.env"

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

install_debian_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt. The build needs its equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        grep -qx installed <(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if (($(id -u) != 0)); then
        command -v sudo >/dev/null || fail "There is no sudo here. As root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}"
    "${as_root[@]}" apt-get update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

# Debian 12 has Qt's plug-ins for SVG in the library's package. Debian 13 has them in one of their own.
install_svg_plugins() {
    grep -q /libqsvg.so <(dpkg-query -L libqt6svg6 2>/dev/null) || install_debian_packages qt6-svg-plugins
}

install_packaging_tools() {
    install_debian_packages dpkg-dev file patchelf qt6-wayland
}

# Prints a library's name and its Debian package on each line.
system_libraries() {
    sed -n 's/^\([^# ]\+\) \+/\1 /p' "$root/packaging/system_libraries.txt"
}

system_has_onnx_packages() {
    cmake -S "$root/cmake/probe" -B "$root/.deps/probe" -G Ninja --fresh >/dev/null 2>&1
}

# Packages carry these texts. Conda leaves them in its cache, which may be emptied.
keep_licences() {
    local prefix=$1 record unpacked
    mkdir -p "$prefix/licences"
    for record in "$prefix"/conda-meta/*.json; do
        unpacked=$(sed -n 's/.*"extracted_package_dir": *"\([^"]*\)".*/\1/p' "$record")
        if [[ -d $unpacked/info/licenses ]]; then
            cp -rT "$unpacked/info/licenses" "$prefix/licences/$(basename "$record" .json)"
        fi
    done
}

install_onnx_packages() {
    local prefix=$root/.deps/onnx client
    local packages=("libonnx=$ONNX_VERSION" "onnxruntime-cpp=$ONNXRUNTIME_VERSION=*cpu*")
    # The stamp is written last, so an interrupted or outdated installation is redone.
    [[ $(cat "$prefix/installed" 2>/dev/null) != "${packages[*]}" || ! -d $prefix/licences ]] || return 0
    if [[ ! -d $prefix ]] && system_has_onnx_packages; then
        return
    fi
    client=$(type -P micromamba || type -P mamba || type -P conda) || fail \
        "Quantscope needs ONNX $ONNX_VERSION and ONNX Runtime $ONNXRUNTIME_VERSION or newer, with their CMake files." \
        "This system does not have them, and none of micromamba, mamba and conda is on PATH to fetch them." \
        "Install one of the three (https://mamba.readthedocs.io describes micromamba), then run this again."
    rm -rf "$prefix" "$root/build/CMakeCache.txt" "$root/build/build.ninja"
    "$client" create --yes --prefix "$prefix" --override-channels --channel conda-forge "${packages[@]}"
    keep_licences "$prefix"
    echo "${packages[*]}" >"$prefix/installed"
}

install_python_packages() {
    local environment=$root/.deps/python packages
    [[ $(cat "$environment/installed" 2>/dev/null) != "$PYTHON_PACKAGES" ]] || return 0
    read -ra packages <<<"$PYTHON_PACKAGES"
    python3 -m venv --clear "$environment"
    "$environment/bin/pip" install --quiet --disable-pip-version-check "${packages[@]}"
    echo "$PYTHON_PACKAGES" >"$environment/installed"
}

# The vendors' software judges what is written for it. It needs an older ONNX Runtime, so it lives apart.
install_vendor_packages() {
    local environment=$root/.deps/vendors packages
    [[ $(cat "$environment/installed" 2>/dev/null) != "$VENDOR_PACKAGES" ]] || return 0
    read -ra packages <<<"$VENDOR_PACKAGES"
    python3 -m venv --clear "$environment"
    "$environment/bin/pip" install --quiet --disable-pip-version-check --no-deps "${packages[@]}"
    echo "$VENDOR_PACKAGES" >"$environment/installed"
}
