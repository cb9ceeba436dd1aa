import platform
import shutil

import numpy as np
import pytest
from conftest import EXAMPLE, report, run
from PIL import Image

MODEL = EXAMPLE / "model.onnx"


def written(path, *arguments, prefix=()):
    run(*arguments, "-o", path, prefix=prefix)
    return path.read_bytes()


def test_shards_give_the_files_of_a_single_run(tmp_path, example):
    shards = [tmp_path / f"{number}.qstats" for number in range(3)]
    told = [report("calibrate", *example, "--shard", f"{path.stem}/3", "-o", path) for path in shards]
    assert [(one["shards"], one["samples"]) for one in told] == [(["3/3"], 3), (["1/3"], 2), (["2/3"], 3)]
    run("calibrate", MODEL, "--statistics", *shards[:2], "-o", tmp_path / "two.qstats")
    for command in (["quantize"], ["export", "--format", "qnn"]):
        single = written(tmp_path / "single", *command, *example, "--no-cache")
        for files in (shards, [shards[2], tmp_path / "two.qstats"]):
            assert written(tmp_path / "merged", *command, *example, "--statistics", *files) == single
    for command in (["quantize", "--effort=fast"], ["export", "--format=ort", "--effort=fast"]):
        alone = written(tmp_path / "alone", *command, MODEL, "--statistics", *shards)
        assert alone == written(tmp_path / "single", *command, *example)
    assert report("analyze", *example, "--stats", *shards)["tensors"] == report("analyze", *example)["tensors"]
    run("calibrate", "--statistics", *shards[:2], MODEL, "-o", tmp_path / "model-behind.qstats")
    assert (tmp_path / "model-behind.qstats").read_bytes() == (tmp_path / "two.qstats").read_bytes()
    assert "lack shards: 2/3" in run("analyze", *example, "--stats", tmp_path / "two.qstats", code=1).stderr


@pytest.mark.parametrize("shard", ["3/2", "1/0", "1", "a/b", "-1/2"])
def test_a_shard_that_cannot_be_is_a_usage_error(tmp_path, example, shard):
    assert "not a shard" in run("calibrate", *example, f"--shard={shard}", "-o", tmp_path / "s", code=2).stderr


def test_says_that_sets_may_overlap(tmp_path, example):
    run("calibrate", *example, "-o", tmp_path / "all")
    run("calibrate", *example, "--samples", 3, "-o", tmp_path / "some")
    findings = report("analyze", *example, "--stats", tmp_path / "all", tmp_path / "some")["findings"]
    assert any("counts several times" in finding["message"] for finding in findings)


def test_writes_over_no_sample_and_no_statistics(tmp_path):
    data = shutil.copytree(EXAMPLE / "calib", tmp_path / "data")
    stored = written(data / "all.qstats", "calibrate", MODEL, "--data", data)
    assert written(data / "all.qstats", "calibrate", MODEL, "--data", data) == stored
    for command in ("calibrate", "quantize"):
        assert "input files" in run(command, MODEL, "--data", data, "-o", data / "003.npz", code=1).stderr
    options = ["--data", data, "--stats", data / "all.qstats", "--report", data / "all.qstats"]
    assert "input files" in run("analyze", MODEL, *options, code=1).stderr


def test_any_number_of_threads_writes_the_same_bytes(tmp_path, example):
    options = ["quantize", *example, "--no-cache"]
    assert len({written(tmp_path / "q.onnx", *options, "--threads", count) for count in (1, 2, 5)}) == 1


def test_no_cache_neither_reads_nor_writes(example, cache):
    assert "Calibrating" in run("analyze", *example, "--no-cache").stderr
    assert not list(cache.iterdir())
    assert "Calibrating" in run("analyze", *example).stderr
    assert "Calibrating" not in run("analyze", *example).stderr
    assert "Calibrating" in run("analyze", *example, "--no-cache").stderr


def test_other_preprocessing_is_calibrated_again(small, tmp_path):
    random = np.random.default_rng(0)
    model, _ = small
    (photos := tmp_path / "photos").mkdir()
    for index in range(5):
        Image.fromarray(random.integers(0, 256, (20, 16, 3), np.uint8)).save(photos / f"{index}.png")
    choices = ["", "--bgr", "--mean=9,9,9", "--std=2,2,2", "--crop=0.5", "--stretch", "--interpolation=bicubic"]
    for is_new in (True, False):
        for choice in choices:
            assert ("Calibrating" in run("analyze", model, "--data", photos, *choice.split()).stderr) == is_new


@pytest.mark.skipif(platform.machine() != "x86_64", reason="emulates an x86 CPU")
def test_runs_on_a_cpu_without_avx(tmp_path, example):
    options = ["quantize", *example, "--effort=fast", "--mark=/warp/*=float32", "-o", tmp_path / "q.onnx"]
    old, native = (report(*options, prefix=prefix) for prefix in (["qemu-x86_64", "-cpu", "Nehalem"], []))
    assert old["outputs"][0]["snr_deployed_db"] == pytest.approx(native["outputs"][0]["snr_deployed_db"], abs=0.5)
