#!/usr/bin/env bash
# Tries both packages in a bare Debian that has no checkout and no conda. Run it as root, after dev.sh package.
# Usage: packaging/try_clean.sh FOLDER    (FOLDER becomes that system, and keeps window.png)
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=packaging/install.sh
source "$root/packaging/install.sh"

system=$(realpath -m "${1:?Name a folder for the bare system}")
[[ ! -e $system ]] || fail "$system exists already."
install_debian_packages debootstrap
# shellcheck disable=SC2016
read -r release mirror < <(apt-get indextargets --format '$(CODENAME) $(REPO_URI)' 'Label: Debian' 'Component: main' | sort)
debootstrap --variant=minbase "$release" "$system" "$mirror"
cp "$root"/build/packages/*.deb "$root"/build/packages/*.tar.gz "$system/tmp"

inside() {
    # The loader needs /proc to find libraries beside a program. The mount ends with the command.
    unshare --mount --pid --fork --root="$system" --mount-proc \
        env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive bash -euxc "$1"
}

cp /etc/resolv.conf /etc/hosts "$system/etc"
apt-config dump Acquire >"$system/etc/apt/apt.conf.d/00-as-outside"
inside 'apt-get update; apt-get install -y --no-install-recommends /tmp/*.deb'
# Before anything else is installed, which could hide a missing dependency.
inside 'cd /usr/share/quantscope/example
    quantscope-cli quantize model.onnx --data calib --eval eval --fail-below 40 -o /root/deb.onnx
    quantscope --example --screenshot /root/offscreen.png'

inside 'apt-get install -y --no-install-recommends xvfb xauth xdotool'
cat >"$system/root/export.sh" <<'SCRIPT'
step() { xdotool "$@"; sleep 2; }
cd /usr/share/quantscope/example
quantscope model.onnx --data calib --eval eval &
sleep 10
step search --onlyvisible --name Quantscope windowfocus
step key ctrl+e
step type /root/window.onnx
step key Return
for _ in $(seq 60); do [ -e /root/window.onnx ] || sleep 1; done
kill $!
quantscope --example --screenshot /window.png
SCRIPT
inside 'xvfb-run -s "-screen 0 1366x768x24" sh -e /root/export.sh; cmp /root/deb.onnx /root/window.onnx'

inside 'dpkg --remove quantscope; mkdir "/opt/any place"; cd "/opt/any place"; tar xf /tmp/*.tar.gz --strip-components=1
    bin/quantscope --example --screenshot /root/archive.png
    cd share/quantscope/example
    ../../../bin/quantscope-cli quantize model.onnx --data calib --eval eval -o /root/archive.onnx
    cmp /root/deb.onnx /root/archive.onnx'
echo "The .deb, its window and the archive wrote the same model."
