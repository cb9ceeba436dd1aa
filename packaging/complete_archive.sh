#!/usr/bin/env bash
# Adds to an installed Quantscope what the .deb gets from Debian, with the notices. CPack runs it for the archive.
# Usage: packaging/complete_archive.sh PREFIX QT_PLUGIN_FOLDER QT_TRANSLATION_FOLDER
set -euo pipefail
shopt -s inherit_errexit nullglob
export LC_ALL=C
# It would change where ldd finds a library.
unset LD_LIBRARY_PATH

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=packaging/install.sh
source "$root/packaging/install.sh"

prefix=${1:?} qt_plugins=${2:?} qt_translations=${3:?}
private=$prefix/lib/quantscope
documents=$prefix/share/doc/quantscope

# None of these uses OpenGL. So the window never loads a graphics driver, which our C++ library might be too old for.
wanted_qt_plugins=(
    iconengines/libqsvgicon.so imageformats/libq{gif,jpeg,svg,tiff,webp}.so
    platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so
    platforms/libq{offscreen,wayland-generic,xcb}.so
    wayland-decoration-client/libbradient.so wayland-shell-integration/libxdg-shell.so
)

# For each Debian package, the files in the archive that came from it.
declare -A files_of

package_of() {
    # dpkg may know a file of /usr/lib as one of /lib.
    dpkg-query --search "*$(realpath "$1" | sed 's|^/usr||')" | sed -n '1s/: .*//p'
}

carry() {
    local source=$1 copy=$2 package
    package=$(package_of "$source") || fail "No Debian package has $source, so its licence is unknown."
    install -D -m 644 "$source" "$copy"
    files_of[$package]+=" ${copy#"$prefix/"}"
}

path_of() {
    local name=$1 user=$2
    ldd "$user" | sed -n "s|^\t$name => \(/.*\) (0x.*|\1|p" | grep . || fail "$user needs $name, which was not found."
}

# Copies into FOLDER the libraries that FILE needs, and those that they need, except for those that LEFT_OUT names.
carry_libraries() {
    local file=$1 folder=$2 left_out=$3 names name source
    names=$(patchelf --print-needed "$file")
    for name in $names; do
        if [[ -e $private/$name || -e $folder/$name ]] || grep -qxF "$name" <<<"$left_out"; then
            continue
        fi
        source=$(path_of "$name" "$file")
        carry "$source" "$folder/$name"
        carry_libraries "$source" "$folder" "$left_out"
    done
}

carry_plugins() {
    local name plugin
    for name in "${wanted_qt_plugins[@]}"; do
        carry "$qt_plugins/$name" "$private/plugins/qt/$name"
    done
    # Debian 12 links the decoders for HEIC and AVIF into libheif. Debian 13 has them as plug-ins.
    mkdir -p "$private/plugins/heif"
    for plugin in "$(pkg-config --variable=libdir libheif)"/libheif/plugins/libheif-{libde265,dav1d,aomdec}*.so; do
        carry "$plugin" "$private/plugins/heif/${plugin##*/}"
    done
}

carry_qt_translations() {
    local ours name
    for ours in "$root"/translations/quantscope_*.ts; do
        name=$(basename "$ours" .ts | sed s/quantscope/qtbase/).qm
        [[ ! -e $qt_translations/$name ]] || carry "$qt_translations/$name" "$prefix/share/quantscope/translations/$name"
    done
}

# With these, a program for the library compiles against the very versions whose types are in its interface.
carry_headers() {
    local name folder header
    for name in fmt nlohmann; do
        folder=/usr/include/$name
        cp -rL "$folder" "$prefix/include/quantscope"
        header=$(find "$folder" -type f -print -quit)
        files_of[$(package_of "$header")]+=" include/quantscope/$name"
    done
}

carry_all_libraries() {
    local file system c_library
    system=$(system_libraries | cut -d ' ' -f 1)
    for file in "$prefix"/bin/* "$private"/*.so* "$private"/plugins/{qt/*,heif}/*.so; do
        carry_libraries "$file" "$private" "$system"
    done
    # Qt's library for images links the graphics and font libraries. The command line never draws, so it gets copies
    # that only it sees, and runs on a server that has none of them.
    c_library=$(system_libraries | sed -n 's/ libc6$//p')
    for file in "$private"/libQt6{Core,Gui}.so.6; do
        carry_libraries "$file" "$private/headless" "$c_library"
    done
}

# Unlike a RUNPATH, an RPATH comes before LD_LIBRARY_PATH, and also holds for what a library or a plug-in needs.
# So Debian's files stay as they are. quantscope-runner gets none, since the user's runtime was built for the system.
# shellcheck disable=SC2016
set_search_paths() {
    patchelf --force-rpath --set-rpath '$ORIGIN/../lib/quantscope' "$prefix/bin/quantscope"
    patchelf --force-rpath --set-rpath '$ORIGIN/../lib/quantscope:$ORIGIN/../lib/quantscope/headless' \
        "$prefix/bin/quantscope-cli"
    patchelf --force-rpath --set-rpath '$ORIGIN' "$private"/libquantscope.so.*.*.*
}

# shellcheck disable=SC2016
write_notices() {
    local package line
    line=$(printf '=%.0s' {1..100})
    for package in $(printf '%s\n' "${!files_of[@]}" | sort); do
        printf '\n%s\n' "$line"
        dpkg-query --show --showformat '${Package} ${Version}: from the Debian source package ' "$package"
        dpkg-query --show --showformat '${source:Package} ${source:Version}\n' "$package"
        printf 'Files:%s\n%s\n\n' "${files_of[$package]}" "$line"
        cat "/usr/share/doc/${package%:*}/copyright"
    done >>"$documents/THIRD-PARTY-NOTICES.txt"
    # Debian's notices refer to these texts, and do not repeat them.
    cp -rL /usr/share/common-licenses "$documents"
}

command -v dpkg-query >/dev/null || fail "The archive can only be made where dpkg knows the licence of each library."
command -v patchelf >/dev/null || fail "The archive needs patchelf. Run packaging/dev.sh package"
carry_plugins
carry_qt_translations
carry_headers
carry_all_libraries
set_search_paths
write_notices
