#!/usr/bin/env bash
# Installs each tool that reads our override files into an environment of its own, since their requirements conflict.
# Usage: eval "$(tests/interop/install_consumers.sh FOLDER)"; then run test_overrides.py. It takes several GB.
set -euo pipefail

install() {
    local name=$1 environment=$folder/$1
    shift
    python3 -m venv "$environment"
    "$environment/bin/pip" install --quiet "$@" >&2
    printf 'export QUANTSCOPE_PYTHON_%s=%q\n' "${name^^}" "$environment/bin/python"
}

folder=$(realpath -m "${1:?Name a folder for the environments}")
install aimet aimet-onnx==2.42.0 onnxruntime==1.32.0
install nncf nncf==3.4.0 onnx==1.24.0 onnxruntime==1.32.0
install quark amd-quark==0.13 torch==2.16.0 onnxruntime==1.32.0
install inc neural-compressor==2.6 onnx==1.17.0 onnxruntime==1.18.1 numpy==1.26.4 setuptools==65.5.0 six
