"""However an export ends, the old model or the new one is there, whole. strace makes each system call fail in turn."""

import itertools
import os
import signal
import subprocess
import time

import numpy as np
import onnx
import onnxruntime as ort
import pytest
from conftest import CLI, run, save_model


@pytest.fixture(params=[[], ["--external-data"]], ids=["one file", "two files"])
def export(request, tmp_path):
    weight = np.random.default_rng(0).normal(size=(64, 64))
    model = save_model(tmp_path / "model.onnx", "g (float[1,64] x) => (float[1,64] y) { y = MatMul(x, w) }", w=weight)
    (tmp_path / "out").mkdir()
    return ["quantize", model, "--mode", "weight-only", "-q", "-o", tmp_path / "out/q.onnx", *request.param]


def answer_of(file):
    onnx.checker.check_model(file)
    return ort.InferenceSession(file).run(None, {"x": np.ones((1, 64), np.float32)})[0].tobytes()


@pytest.mark.parametrize(
    ("calls", "fault", "codes"),
    [
        ("write", "signal=KILL", {-9}),
        ("rename", "signal=KILL", {-9}),
        ("write", "signal=INT", {0, 130, -2}),
        ("rename", "signal=INT", {0, 130}),
        ("write", "error=ENOSPC", {0, 1}),
        ("fsync", "error=ENOSPC", {1}),
        ("mkdir", "error=ENOSPC", {0, 1}),
        ("rename", "error=ENOSPC", {1}),
    ],
)
def test_leaves_the_old_model_or_the_new(export, tmp_path, calls, fault, codes):
    output, log, source = tmp_path / "out/q.onnx", tmp_path / "calls.log", export[1].read_bytes()
    run(*export)
    new, seen = answer_of(output), []
    for count in itertools.count(1):
        run(*export, "--per-tensor")
        old, before = answer_of(output), set(os.listdir(output.parent))
        tracing = ["strace", "-f", "-o", log, f"--trace=/^{calls}", f"--inject=/^{calls}:{fault}:when={count}"]
        result = subprocess.run([*tracing, CLI, *export, "--threads", "1"], capture_output=True, text=True)
        if not any(sign in log.read_text() for sign in ("INJECTED", "SIGKILL", "SIGINT")):
            break
        assert result.returncode in codes, result.stderr
        seen.append(answer_of(output))
        assert seen[-1] in ({new} if result.returncode == 0 else {old, new})
        if result.returncode == 130:
            assert seen[-1] == old
        if result.returncode >= 0 and calls != "rename":
            assert set(os.listdir(output.parent)) == before
        if result.returncode == 1 and "standard output" not in result.stderr:
            assert "No space left on device" in result.stderr or "disk may be full" in result.stderr
    assert seen
    assert old != new
    assert export[1].read_bytes() == source


def test_ctrl_c_stops_an_endless_loop(tmp_path):
    text = """g (float[1,4] x) => (float[1,4] y) <int64 turns = {9000000000000000}, bool yes = {1}> {
        h = MatMul(x, w)
        y = Loop(turns, yes, h) <body = b (int64 i, bool c, float[1,4] s) => (bool d, float[1,4] t) {
            d = Identity(c)  t = Tanh(s) }> }"""
    model = save_model(tmp_path / "model.onnx", text, w=np.eye(4))
    command = [CLI, "quantize", model, "--random-data", "-o", tmp_path / "q.onnx"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert any(line.startswith("Calibrating") for line in process.stderr)
            # Time to get into the loop.
            time.sleep(1)
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 130
        finally:
            process.kill()
    assert os.listdir(tmp_path) == ["model.onnx"]


def test_never_writes_over_its_source(export, tmp_path):
    source = export[1].read_bytes()
    (tmp_path / "link.onnx").symlink_to(export[1])
    (tmp_path / "twin.onnx").hardlink_to(export[1])
    for name in ("model.onnx", "out/../model.onnx", "link.onnx", "twin.onnx"):
        run(*export[:6], tmp_path / name, *export[7:], code=1)
    assert export[1].read_bytes() == source
