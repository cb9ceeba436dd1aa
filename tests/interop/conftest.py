"""These tests judge the programs from outside, with ONNX and ONNX Runtime from PyPI and none of Quantscope's code."""

import json
import os
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

# ONNX Runtime reads this when it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnx
import onnxruntime as ort
import pytest
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
EXAMPLE = ROOT / "resources/example"
BUILD = Path(os.environ.get("QUANTSCOPE_BUILD", ROOT / "build")).resolve()
CLI = BUILD / "bin/quantscope-cli"
WINDOW = CLI.with_name("quantscope")
ort.set_default_logger_severity(3)


def run(*arguments, code=0, prefix=()):
    result = subprocess.run([*prefix, CLI, *map(str, arguments)], capture_output=True, text=True, check=False)
    assert result.returncode == code, result.stderr
    return result


def report(*arguments, prefix=()):
    return json.loads(run(*arguments, "--json", prefix=prefix).stdout)


def snr_db(float_model, quantized, samples):
    onnx.checker.check_model(quantized, full_check=True)
    reference, other = ort.InferenceSession(float_model), ort.InferenceSession(quantized)
    pairs = [(reference.run(None, sample)[0].astype(float), other.run(None, sample)[0]) for sample in samples]
    return 10 * np.log10(sum((a**2).sum() for a, _ in pairs) / sum(((a - b) ** 2).sum() for a, b in pairs))


def executed_operators(model):
    options = ort.SessionOptions()
    options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath = f"{model}.optimized"
    ort.InferenceSession(model, options)
    return Counter(node.op_type for node in onnx.load(f"{model}.optimized", format="protobuf").graph.node)


def save_model(path, text, **weights):
    model = onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 17]> {text}')
    for name, values in weights.items():
        model.graph.initializer.append(onnx.numpy_helper.from_array(values.astype(np.float32), name))
    onnx.save(model, path)
    return path


@pytest.fixture(autouse=True)
def cache(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("QUANTSCOPE_CACHE", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _as_a_new_user(tmp_path_factory, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path_factory.mktemp("home")))


@pytest.fixture
def small(tmp_path):
    """A model with a folder of four samples."""
    random = np.random.default_rng(0)
    text = "g (float[1,3,8,8] x) => (float[1,4,8,8] y) { c = Conv(x, w)  y = Relu(c) }"
    model = save_model(tmp_path / "model.onnx", text, w=random.normal(size=(4, 3, 1, 1)))
    (samples := tmp_path / "samples").mkdir()
    for index in range(4):
        np.save(samples / f"{index}.npy", random.normal(size=(1, 3, 8, 8)).astype(np.float32))
    return model, samples


@pytest.fixture
def example():
    return [EXAMPLE / "model.onnx", "--data", EXAMPLE / "calib", "--eval", EXAMPLE / "eval"]


@pytest.fixture
def unseen():
    return [dict(np.load(path)) for path in sorted((EXAMPLE / "eval").glob("*.npz"))]


def findings_of(result):
    return {finding["kind"]: finding for finding in result["findings"]}


def seen_by_the_model(model, samples, folder, *options):
    """All input values that the samples give, as an input list has them."""
    overrides = folder.with_suffix(".json")
    run("export", model, "--data", samples, *options, "--format", "qnn", "-o", overrides, "--input-list", folder)
    return np.concatenate([np.fromfile(file, np.float32) for file in sorted(folder.rglob("*.raw"))])


def run_window(*arguments, code=0, prefix=()):
    command = [*prefix, WINDOW, *map(str, arguments)]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    result = subprocess.run(command, capture_output=True, text=True, check=False, timeout=300, env=environment)
    assert result.returncode == code, result.stderr
    return result


@pytest.fixture
def colours(tmp_path):
    """A model that tells red, green and blue apart, with the images 1.png to 12.png and the class of each."""
    text = """g (float[1,3,8,8] x) => (float[1,3] y) {
        c = Conv(x, w)  pooled = GlobalAveragePool(c)  y = Flatten(pooled) }"""
    model = save_model(tmp_path / "colours.onnx", text, w=np.eye(3).reshape(3, 3, 1, 1))
    (images := tmp_path / "images").mkdir()
    classes = {f"{number}.png": (number - 1) // 4 for number in range(1, 13)}
    for number, (name, label) in enumerate(classes.items()):
        Image.new("RGB", (8, 8), tuple(200 + number if band == label else 40 for band in range(3))).save(images / name)
    return model, images, classes


@pytest.fixture
def scratch(tmp_path_factory, monkeypatch):
    """Points the Python package at these programs, and at a temporary folder that it has to leave empty."""
    folder = tmp_path_factory.mktemp("scratch with spaces")
    monkeypatch.setenv("QUANTSCOPE_BIN", str(CLI.parent))
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "packaging/python/src"))
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield folder
    assert not list(folder.glob("*quantscope*"))
