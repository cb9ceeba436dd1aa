"""The Python package's metric functions, interruptions and windows."""

import json
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import onnxruntime as ort
import pytest
import quantscope
from conftest import CLI, EXAMPLE, run
from PIL import Image

pytestmark = pytest.mark.usefixtures("scratch")
SAMPLES = np.random.default_rng(0).normal(size=(5, 3, 8, 8)).astype(np.float32)


def processes_naming(path):
    found = []
    for entry in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            if os.fsencode(path) in entry.read_bytes() and entry.parent.name != str(os.getpid()):
                found.append(int(entry.parent.name))
        except (FileNotFoundError, ProcessLookupError):
            continue
    return found


def start_script(body, model):
    """In a group of its own, as a terminal starts it."""
    # A test run in the background of a shell would hand down that SIGINT is ignored.
    head = f"""import signal, sys, numpy, quantscope
signal.signal(signal.SIGINT, signal.default_int_handler)
model, samples = {str(model)!r}, [numpy.ones((3, 8, 8))] * 5
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-uc", head + body], text=True, start_new_session=True, **pipes)


def test_a_closure_steers_tuning(unseen, tmp_path):
    model = EXAMPLE / "model.onnx"
    expected = ort.InferenceSession(model).run(None, unseen[0])[0]
    threads = set()

    def error(path):
        threads.add(threading.current_thread())
        return np.abs(ort.InferenceSession(path).run(None, unseen[0])[0] - expected).mean()

    options = {"data": EXAMPLE / "calib", "effort": "fast", "no_protect": True, "metric": error}
    plain = quantscope.analyze(model, **options)
    tuned = quantscope.tune(model, tmp_path / "out.onnx", goal=f"script<={plain.metric.value / 5:f}", **options)
    assert plain.metric.float_value == 0
    assert tuned.metric.value == pytest.approx(error(tuned.file))
    assert tuned.metric.value < plain.metric.value / 4
    assert threads == {threading.current_thread()}


def test_a_saved_recipe_takes_the_function_again(small, tmp_path):
    options = {"data": small[1], "effort": "fast"}
    recipe = tmp_path / "recipe.json"
    quantscope.analyze(small[0], metric=lambda _: 1e-9, goal="script>=0", save_recipe=recipe, **options)
    assert quantscope.analyze(small[0], metric=lambda _: 2, recipe=recipe, **options).metric.value == 2
    command = json.loads(recipe.read_text())["metric_command"]
    refused = run("analyze", small[0], "--data", small[1], "--metric-command", command, code=1)
    assert "This metric was a Python function" in refused.stderr


@pytest.mark.parametrize("keyword", ["metric", "progress"])
def test_a_functions_own_exception_reaches_the_caller_and_stops_the_program(keyword, small, tmp_path):
    mine = KeyError("mine")

    def failing(_):
        raise mine

    with pytest.raises(KeyError) as raised:
        quantscope.tune(small[0], tmp_path / "out.onnx", data=small[1], min_snr=70, **{keyword: failing})
    assert raised.value is mine
    assert raised.traceback[-1].name == "failing"
    assert not processes_naming(small[0])


@pytest.mark.parametrize(
    ("value", "kind"), [(None, TypeError), ("0.9", TypeError), (float("nan"), quantscope.QuantscopeError)]
)
def test_a_metric_has_to_give_a_number(value, kind, small):
    with pytest.raises(kind, match=f"number, but returned {value!r}"):
        quantscope.analyze(small[0], data=small[1], effort="fast", metric=lambda _: value)


# The second call is for the quantized model, whose unfinished file lies beside the output by then.
WAITS_IN_THE_METRIC = """
def metric(path):
    if str(path) != model:
        print("waiting")
        sys.stdin.readline()
    return 1
quantscope.quantize(model, model + ".out", data=samples, effort="fast", metric=metric, progress=False)
"""


@pytest.mark.parametrize("send", [os.killpg, os.kill], ids=["from a terminal", "to Python alone"])
def test_ctrl_c_stops_the_program_and_leaves_nothing(send, small, tmp_path):
    before = set(tmp_path.iterdir())
    with start_script(WAITS_IN_THE_METRIC, small[0]) as script:
        assert script.stdout.readline() == "waiting\n"
        send(script.pid, signal.SIGINT)
        assert script.stderr.read().endswith("KeyboardInterrupt\n")
    assert not processes_naming(small[0])
    assert set(tmp_path.iterdir()) == before


def test_a_killed_program_is_reported(small):
    def kill(_):
        (program,) = processes_naming(f"analyze\0{small[0]}")
        os.kill(program, signal.SIGKILL)
        return 1

    with pytest.raises(quantscope.QuantscopeError, match=r"ended by signal 9.*out of memory") as failure:
        quantscope.analyze(small[0], data=iter(SAMPLES), effort="fast", metric=kill)
    assert failure.value.exit_code == -9


def test_the_command_line_prints_progress_as_json_and_stops_without_a_reader(small, tmp_path):
    arguments = ["quantize", small[0], "--data", small[1], "--effort", "fast", "--json-progress", "-o"]
    steps = [json.loads(line) for line in run(*arguments, tmp_path / "read.onnx").stderr.splitlines()]
    assert {"stage": "Calibrating", "done": 3, "total": 3} in steps
    assert "excludes" in run(*arguments, tmp_path / "quiet.onnx", "-q", code=2).stderr

    reading, writing = os.pipe()
    os.close(reading)
    with open(writing) as unread:
        assert subprocess.run([CLI, *arguments, tmp_path / "unread.onnx"], stderr=unread).returncode == 130
    assert not (tmp_path / "unread.onnx").exists()


@pytest.fixture
def _offscreen(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")


@pytest.mark.usefixtures("_offscreen")
def test_the_window_gets_the_samples_and_the_metric(small, tmp_path):
    scored, picture = [], tmp_path / "window.png"
    options = {"effort": "fast", "metric": lambda path: scored.append(path) or 1, "screenshot": picture}
    quantscope.open(small[0], data=iter(SAMPLES), **options).wait()
    assert Image.open(picture).width >= 600
    assert scored[0] == small[0]


@pytest.mark.usefixtures("_offscreen")
def test_the_samples_last_as_long_as_the_window(small, scratch):
    window = quantscope.open(small[0], data=iter(SAMPLES), effort="fast")
    try:
        assert window.is_open
        assert len(list(scratch.glob("*/data/*.npz"))) == len(SAMPLES)
    finally:
        window.close()
    window.wait()
    assert not window.is_open
    assert not processes_naming(small[0])


@pytest.mark.usefixtures("_offscreen")
def test_a_script_waits_for_its_window(small, tmp_path):
    picture = tmp_path / "window.png"
    body = f"""quantscope._commands.SECONDS_TO_START = 0
quantscope.open(model, data=samples, effort="fast", screenshot={str(picture)!r}, progress=False)"""
    with start_script(body, small[0]) as script:
        assert "error" not in script.stderr.read().lower()
    assert picture.exists()


@pytest.mark.usefixtures("_offscreen")
def test_ctrl_c_closes_the_window_that_is_waited_for(small, monkeypatch):
    def interrupted(timeout=None):
        monkeypatch.delattr(window._has_ended, "wait")
        raise KeyboardInterrupt

    window = quantscope.open(small[0])
    monkeypatch.setattr(window._has_ended, "wait", interrupted)
    with pytest.raises(KeyboardInterrupt):
        window.wait()
    assert not processes_naming(small[0])


@pytest.mark.usefixtures("_offscreen")
def test_a_window_raises_its_metrics_exception(small, tmp_path):
    with pytest.raises(ZeroDivisionError):
        quantscope.open(small[0], data=small[1], metric=lambda _: 1 / 0, screenshot=tmp_path / "window.png").wait()


def test_a_window_that_cannot_open_says_why(small, tmp_path, monkeypatch):
    monkeypatch.delenv("QT_QPA_PLATFORM", raising=False)
    with pytest.raises(quantscope.QuantscopeError, match=r"^There is no display"):
        quantscope.open(small[0], data=iter(SAMPLES)).wait()
    with pytest.raises(quantscope.UsageError, match="--effort"):
        quantscope.open(small[0], effort="quick").wait()
    with pytest.raises(quantscope.QuantscopeError, match=r"missing\.onnx"):
        quantscope.open(tmp_path / "missing.onnx")
