"""What people type is understood, what has no effect says so, and a message names its cause."""

import json
import os
import shlex
import subprocess

import numpy as np
import onnx
import pytest
from conftest import CLI, findings_of, report, run, save_model
from PIL import Image


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("--mark op:Conv=fp16", "--mark op:Conv=float16"),
        ("--mark op:Conv=half", "--mark op:Conv=float16"),
        ("--mark op:Conv=FP32", "--mark op:Conv=float32"),
        ("--mark op:Conv=float", "--mark op:Conv=float32"),
        ("--target TensorRT", "--target tensorrt"),
        ("--target QNN", "--target qnn-htp"),
        ("--mode weight_only", "--mode weight-only"),
        ("--per-channel", ""),
        ("--override w:type=QInt8", "--override w:type=int8"),
    ],
)
def test_common_spellings_give_the_same_recipe(small, tmp_path, typed, meant):
    for name, options in (("typed.json", typed), ("meant.json", meant)):
        run("inspect", small[0], *options.split(), "--save-recipe", tmp_path / name)
    assert (tmp_path / "typed.json").read_text() == (tmp_path / "meant.json").read_text()


@pytest.mark.parametrize(
    ("option", "spellings", "shown"),
    [
        ("--mean", ["1,2,3", "[1, 2, 3]", "(1,2,3)", "1 2 3"], "mean 1"),
        ("--size", ["12x16", "12,16", "12×16", "12X16", "12 x 16"], "12×16"),
    ],
)
def test_numbers_may_be_typed_in_many_ways(colours, tmp_path, option, spellings, shown):
    text = "g (float[1,3,H,W] x) => (float[1,1,H,W] y) { y = Conv(x, w) }"
    model = save_model(tmp_path / "any.onnx", text, w=np.ones((1, 3, 1, 1)))
    size = [] if option == "--size" else ["--size", "8"]
    results = [report("analyze", model, "--data", colours[1], *size, option, spelling) for spelling in spellings]
    (origin,) = {result["calibration"]["origin"] for result in results}
    assert shown in origin


def test_the_window_takes_the_size_of_images_beside_its_own(colours, tmp_path):
    text = "g (float[1,3,H,W] x) => (float[1,1,H,W] y) { y = Conv(x, w) }"
    model = save_model(tmp_path / "any.onnx", text, w=np.ones((1, 3, 1, 1)))
    sizes = ["--size", "12x16", "--window-size", "1400x800"]
    command = [CLI.with_name("quantscope"), model, "--data", colours[1], *sizes, "--screenshot", tmp_path / "w.png"]
    subprocess.run(command, check=True, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})
    assert Image.open(tmp_path / "w.png").size == (1400, 800)


def test_a_quoted_tilde_is_the_home_folder(small, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    run("quantize", "~/model.onnx", "--data", "~/samples", "-o", "~/q.onnx")
    assert (tmp_path / "q.onnx").exists()


@pytest.mark.parametrize(
    ("options", "code", "cause"),
    [
        ("--mark op:Conv=16", 2, "could be float16 or int16"),
        ("--mark /fc/*:float32", 2, "as in '/fc/*=float32'"),
        ("--override w:type=Int9", 2, "is not an ONNX type name such as uint8 or int16\n"),
        ("--size 640", 1, "has a fixed size, 1×3×8×8"),
        ("-o q.ort", 1, "End the name in .onnx"),
    ],
)
def test_a_refusal_names_its_cause_before_any_work(colours, tmp_path, monkeypatch, options, code, cause):
    monkeypatch.chdir(tmp_path)
    output = [] if options.startswith("-o") else ["-o", "q.onnx"]
    error = run("quantize", colours[0], "--data", colours[1], *output, *options.split(), code=code).stderr
    assert cause in error
    assert "Calibrating" not in error


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("a.zip", "Unpack"),
        ("a.tar.gz", "Unpack"),
        ("a.mp4", "frames of the video"),
        ("a.m4a", "WAV or FLAC"),
        ("a.safetensors", "numpy.savez"),
        ("a.jsonl", "numpy.savez"),
        ("a.bin", "rename them to .raw"),
    ],
)
def test_says_what_to_do_with_a_file_of_another_kind(small, tmp_path, name, advice):
    (tmp_path / name).write_text("contents")
    error = run("analyze", small[0], "--data", tmp_path / name, code=1).stderr
    assert f"1 .{name.split('.')[-1]}" in error
    assert advice in error


def test_samples_that_are_all_infinite_are_named(small, tmp_path):
    np.save(tmp_path / "a.npy", np.full((1, 3, 8, 8), np.inf, np.float32))
    assert "infinity" in run("quantize", small[0], "--data", tmp_path / "a.npy", "-o", tmp_path / "q", code=1).stderr


def test_a_missing_temporary_folder_is_named(small, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path / "missing"))
    assert "Set TMPDIR" in run("quantize", small[0], "--data", small[1], "-o", tmp_path / "q.onnx", code=1).stderr


@pytest.mark.parametrize(
    ("command", "warning"),
    [
        ("inspect --mode dynamic --form qoperator", "The form has no effect in dynamic mode"),
        ("inspect --mode weight-only --form qoperator", "The form has no effect in weight-only mode"),
        ("export --format qnn -o a.json --effort best", "the effort best has no effect"),
        ("export --format qnn -o a.json --full-range", "the full range has no effect"),
    ],
)
def test_an_option_without_effect_says_so(small, tmp_path, monkeypatch, command, warning):
    monkeypatch.chdir(tmp_path)
    assert warning in run(*command.split(), small[0]).stdout


def test_an_override_that_ruins_a_weight_is_named_with_a_fix_that_can_be_typed(small):
    model, samples = small
    harmful = ["--override", "w:scale=0.0001,zero_point=0"]
    fix = findings_of(report("analyze", model, "--data", samples, *harmful))["harmful_override"]["fix"]
    assert shlex.split(fix["options"]) == []
    assert shlex.split(fix["without"])[0] == "--override"


def test_a_line_break_in_a_name_is_spelled_out(small):
    model = onnx.load(small[0])
    model.graph.node[0].name = "first\nsecond"
    onnx.save(model, small[0])
    assert "first\\x0asecond" in run("inspect", small[0], "--nodes").stdout


def test_nearest_names_are_looked_up_for_the_first_few_only(small, tmp_path):
    unknown = {f"prefix/c{index}": [{"bitwidth": 16}] for index in range(2000)}
    (tmp_path / "a.json").write_text(json.dumps({"activation_encodings": unknown, "param_encodings": {}}))
    problems = run("check", small[0], "--overrides", tmp_path / "a.json", "--json", code=1).stdout
    assert problems.count("prefix/c") >= 2000
    assert 0 < problems.count("Nearest") <= 20
