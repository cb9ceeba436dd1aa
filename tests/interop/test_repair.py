import json

import numpy as np
import onnxruntime as ort
import pytest
from conftest import EXAMPLE, executed_operators, report, run, save_model, snr_db
from PIL import Image

MODEL = EXAMPLE / "model.onnx"


def test_no_options_at_all_repair_the_example_and_report_what_runs(example, unseen, tmp_path):
    told = report("quantize", *example, "-o", tmp_path / "q.onnx")
    measured = snr_db(MODEL, tmp_path / "q.onnx", unseen)
    assert measured > 42
    assert told["outputs"][0]["snr_deployed_db"] == pytest.approx(measured, abs=0.2)
    assert [(rule["kind"], rule["enabled"]) for rule in told["automatic_rules"]] == [("coordinates", True)]
    assert executed_operators(tmp_path / "q.onnx")["QLinearConv"] == 6


def test_a_tuned_recipe_gives_the_same_file_again(example, unseen, tmp_path):
    options = ["--no-protect", "--min-snr", 35, "--save-recipe", tmp_path / "r.json"]
    tuning = report("tune", *example, *options, "-o", tmp_path / "a.onnx")["tuning"]
    assert tuning["met"]
    assert tuning["points"][tuning["chosen"]]["recipe"] == json.loads((tmp_path / "r.json").read_text())
    assert snr_db(MODEL, tmp_path / "a.onnx", unseen) >= 35
    run("quantize", *example, "--recipe", tmp_path / "r.json", "-o", tmp_path / "b.onnx")
    assert (tmp_path / "a.onnx").read_bytes() == (tmp_path / "b.onnx").read_bytes()


def test_a_floor_out_of_reach_fails_and_gives_the_best(example, unseen, tmp_path):
    assert "cannot be met" in run("tune", *example, "--min-snr", 150, "-o", tmp_path / "q.onnx", code=1).stderr
    assert snr_db(MODEL, tmp_path / "q.onnx", unseen) > 45
    assert "needs a floor" in run("tune", *example, code=2).stderr
    assert "one kind of cost" in run("tune", *example, "--max-size", 1, "--cost", "latency", code=2).stderr


def test_the_gate_fails_a_build_and_still_reports(example, tmp_path):
    run("analyze", *example, "--fail-below", 30)
    failed = run(
        "analyze", *example, "--no-protect", "--fail-below", 30, "--report", tmp_path / "r.html", "--json", code=1
    )
    assert "'aligned' does not reach 30 dB" in failed.stderr
    assert json.loads(failed.stdout)["outputs"][0]["snr_deployed_db"] < 30
    assert "/warp/GridSample" in (tmp_path / "r.html").read_text()
    run("analyze", *example, "--report", MODEL, code=1)


def test_task_figures_from_class_folders_match_numpy(tmp_path):
    random = np.random.default_rng(0)
    model = save_model(
        tmp_path / "m.onnx",
        "g (float[1,3,4,4] x) => (float[1,6] y) { f = Flatten(x) y = MatMul(f, w) }",
        w=random.normal(size=(48, 6)) / 50,
    )
    pictures = random.integers(0, 256, (60, 4, 4, 3), np.uint8)
    for index, picture in enumerate(pictures):
        (folder := tmp_path / "set" / "abcdef"[index % 6]).mkdir(parents=True, exist_ok=True)
        Image.fromarray(picture).save(folder / f"{index}.png")
    data = ["--data", tmp_path / "set", "--eval", tmp_path / "set", "--mean", 128, "--weights", "int4"]
    told = report("quantize", model, *data, "-o", tmp_path / "q.onnx")["outputs"][0]

    inputs = pictures.transpose(0, 3, 1, 2)[:, None].astype(np.float32) - 128
    exact, scores = (
        np.concatenate([ort.InferenceSession(path).run(None, {"x": x})[0] for x in inputs]).astype(float)
        for path in (model, tmp_path / "q.onnx")
    )
    truth = np.arange(60) % 6
    logs = [values - np.log(np.exp(values).sum(1, keepdims=True)) for values in (exact, scores)]
    assert told["top1"] == np.mean(scores.argmax(1) == truth)
    assert told["float_top5"] == np.mean(exact.argmin(1) != truth)
    assert told["top1_agreement"] == np.mean(scores.argmax(1) == exact.argmax(1))
    assert told["kl_divergence"] == pytest.approx((np.exp(logs[0]) * (logs[0] - logs[1])).sum(1).mean(), rel=1e-3)


def test_the_fix_for_raw_grey_pixels_can_be_pasted(tmp_path):
    model = save_model(
        tmp_path / "m.onnx", "g (float[1,1,8,8] x) => (float[1,2,8,8] y) { y = Conv(x, w) }", w=np.ones((2, 1, 1, 1))
    )
    Image.fromarray(np.random.default_rng(0).integers(0, 256, (8, 8), np.uint8)).save(tmp_path / "p.png")
    finding = report("analyze", model, "--data", tmp_path / "p.png")["findings"][0]
    assert (finding["kind"], finding["fix"]["options"]) == ("normalisation", "--std 255")
    after = report("analyze", model, "--data", tmp_path / "p.png", "--std", 255)["findings"]
    assert [finding["kind"] for finding in after] == ["sparse_data"]


@pytest.mark.parametrize(
    ("body", "options", "is_told"),
    [
        ("y = Conv(x, w)", [], True),
        ("y = Conv(x, w)", ["--preprocess", "imagenet"], False),
        ("y = Conv(x, w)", ["--bgr"], False),
        ("k = Constant<value = float {255}>() s = Div(x, k) y = Conv(s, w)", [], False),
    ],
)
def test_raw_pixels_are_told_though_small_weights_hide_them(tmp_path, body, options, is_told):
    text = f"g (float[1,3,8,8] x) => (float[1,2,8,8] y) {{ {body} }}"
    model = save_model(tmp_path / "m.onnx", text, w=np.full((2, 3, 1, 1), 0.01))
    Image.fromarray(np.random.default_rng(0).integers(0, 256, (8, 8, 3), np.uint8)).save(tmp_path / "p.png")
    findings = report("analyze", model, "--data", tmp_path / "p.png", *options)["findings"]
    fixes = [finding["fix"]["options"] for finding in findings if finding["kind"] == "normalisation"]
    assert fixes == (["--mean 123.675,116.28,103.53 --std 58.395,57.12,57.375"] if is_told else [])
