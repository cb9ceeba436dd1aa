"""The real consumers take our files, through the very lines that an export prints.

ONNX Runtime's quantizer is always there. Each other tool is tried if a variable such as QUANTSCOPE_PYTHON_NNCF names a
Python that has it; install_consumers.sh makes those.
"""

import json
import os
import subprocess
import sys

import numpy as np
import onnx
import pytest
from conftest import EXAMPLE, report, run, save_model, snr_db

MODEL = EXAMPLE / "model.onnx"
MARK = "--mark=/warp/*=float32"


def python_with(tool):
    return os.environ.get(f"QUANTSCOPE_PYTHON_{tool.upper()}") or pytest.skip(f"no Python with {tool} was named")


def follow(python, folder, format_name, *options, then=""):
    """Exports to a path that needs quoting, and runs the next step."""
    path = folder / 'it\'s "ours" 覆盖.json'
    told = report("export", MODEL, "--data", EXAMPLE / "calib", *options, "--format", format_name, "-o", path)
    script = f"{told['next_step']}\n{then}"
    result = subprocess.run([python, "-c", script], cwd=folder, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr[-2000:]
    return folder / "quantized.onnx"


def parameters_of(path):
    stored = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in onnx.load(path).graph.initializer}
    return {name: value.ravel().tolist() for name, value in stored.items() if name.endswith(("_scale", "_zero_point"))}


@pytest.mark.parametrize(
    "options",
    [[], [MARK], ["--mark=/warp/*=int16"], ["--weights=uint8", "--per-tensor", MARK], ["--activations=uint16"]],
    ids=" ".join,
)
@pytest.mark.parametrize("effort", ["fast", "best"])
def test_onnx_runtime_gives_our_scales_and_our_snr(tmp_path, unseen, options, effort):
    options = [*options, "--no-protect", "--effort", effort]
    theirs = follow(sys.executable, tmp_path, "ort", *options, "--with-repairs")
    run("quantize", MODEL, "--data", EXAMPLE / "calib", *options, "-o", tmp_path / "ours.onnx")
    ours, found = parameters_of(tmp_path / "ours.onnx"), parameters_of(theirs)
    common = [name for name in ours if name in found and "bias" not in name]
    assert len(common) >= 26
    assert {name: found[name] for name in common} == {name: ours[name] for name in common}
    assert snr_db(MODEL, theirs, unseen) == pytest.approx(snr_db(MODEL, tmp_path / "ours.onnx", unseen), abs=0.5)


def test_encodings_fit_the_users_own_model_unless_repairs_are_asked_for(tmp_path, example, unseen):
    told = report("export", *example, "--effort", "best", "--format", "ort", "-o", tmp_path / "o.json")
    assert told["float_model"] is None
    assert any("--with-repairs" in warning for warning in told["warnings"])
    assert snr_db(MODEL, follow(sys.executable, tmp_path, "ort", "--effort=best"), unseen) > 39


def test_onnx_runtime_calibrates_a_file_of_precisions(tmp_path, unseen):
    assert snr_db(MODEL, follow(sys.executable, tmp_path, "ort", MARK, "--precisions-only"), unseen) > 39


@pytest.mark.parametrize("format_name", ["aimet-1.0.0", "aimet-2.0.0"])
@pytest.mark.parametrize("options", [[], [MARK], ["--mark=/warp/*=int16"]], ids=" ".join)
def test_aimet_simulates_as_we_do(tmp_path, example, format_name, options):
    options = [*options, "--no-protect", "--effort=fast"]
    measure = f"""
import numpy, onnxruntime, pathlib
samples = [dict(numpy.load(path)) for path in pathlib.Path({str(EXAMPLE / "eval")!r}).glob("*.npz")]
sessions = onnxruntime.InferenceSession({str(MODEL)!r}), sim.session
numpy.save("results.npy", [[session.run(None, sample)[0] for sample in samples] for session in sessions])"""
    follow(python_with("aimet"), tmp_path, format_name, *options, then=measure)
    expected, actual = np.load(tmp_path / "results.npy").astype(float)
    ours = report("analyze", *example, *options)["outputs"][0]["snr_simulated_db"]
    theirs = 10 * np.log10((expected**2).sum() / ((expected - actual) ** 2).sum())
    # Behind the float mark, AIMET rounds one tensor for a float reader too, as the export warns.
    assert theirs == pytest.approx(ours, abs=2 if MARK in options else 1)


@pytest.mark.parametrize("tool", ["quark", "nncf", "inc"])
def test_exactly_the_marked_nodes_stay_float(tmp_path, unseen, tool):
    quantized = follow(python_with(tool), tmp_path, tool, MARK, "--mark=/encoder/encoder.1/*=float32")
    graph = onnx.load(quantized).graph
    dequantized = {node.output[0] for node in graph.node if node.op_type == "DequantizeLinear"}
    convolutions = [node for node in graph.node if node.op_type == "Conv"]
    assert len(convolutions) == 6
    assert ["encoder.1" in node.name for node in convolutions] == [
        node.input[1] not in dequantized for node in convolutions
    ]
    inside = {
        name
        for node in graph.node
        if node.name.startswith("/warp/")
        and node.op_type != "GridSample"
        and "Quantize" not in node.op_type
        and "Dequantize" not in node.op_type
        for name in node.output
    }
    assert "/warp/Add_output_0" in inside
    assert not [node.name for node in graph.node if node.op_type == "QuantizeLinear" and node.input[0] in inside]
    assert snr_db(MODEL, quantized, unseen) > 20


def test_check_fails_on_the_founding_file_and_import_repairs_it(tmp_path, example, unseen):
    names = [node.name for node in onnx.load(MODEL).graph.node if node.name.startswith("/warp/")]
    entries = {name: [{"bitwidth": 32, "dtype": "float"}] for name in names}
    (tmp_path / "o.json").write_text(json.dumps({"activation_encodings": entries, "param_encodings": {}}))
    overrides = ["--overrides", tmp_path / "o.json"]
    assert "0 of 23 entries will apply" in run("check", MODEL, *overrides, code=1).stdout
    run("check", MODEL, *overrides, "--fix", "-o", tmp_path / "fixed.json")
    assert report("check", MODEL, "--overrides", tmp_path / "fixed.json")["problems"] == []
    assert "Repaired 23" in run("quantize", *example, *overrides, "-o", tmp_path / "q.onnx").stdout
    assert snr_db(MODEL, tmp_path / "q.onnx", unseen) >= 39


def test_check_counts_only_the_repairs_that_it_makes(tmp_path):
    convolution = next(node for node in onnx.load(MODEL).graph.node if node.op_type == "Conv")
    entries = {name: [{"bitwidth": 16}] for name in (convolution.name, "like nothing in the model")}
    (tmp_path / "o.json").write_text(json.dumps({"activation_encodings": entries, "param_encodings": {}}))
    fixed = tmp_path / "fixed.json"
    result = run("check", MODEL, "--overrides", tmp_path / "o.json", "--fix", "-o", fixed, code=1)
    assert "with 1 of 2 problems repaired" in result.stdout
    assert convolution.output[0] in json.loads(fixed.read_text())["activation_encodings"]


@pytest.mark.parametrize("format_name", ["aimet-1.0.0", "aimet-2.0.0"])
def test_what_aimets_file_leaves_out_is_measured_in_float(tmp_path, format_name):
    told = report(
        "export", MODEL, "--data", EXAMPLE / "calib", MARK, "--format", format_name, "-o", tmp_path / "e.json"
    )
    assert told["verdict"] == "good"


def test_aimets_unsigned_symmetric_entries_start_at_zero(small, tmp_path):
    entry = {"name": "y", "bw": 8, "dtype": "INT", "enc_type": "PER_TENSOR", "is_sym": True}
    encodings = {"activation_encodings": [entry | {"offset": [0], "scale": [0.03]}], "param_encodings": []}
    (tmp_path / "a.encodings").write_text(json.dumps({"version": "1.0.0"} | encodings))
    run("quantize", small[0], "--data", small[1], "--overrides", tmp_path / "a.encodings", "-o", tmp_path / "q.onnx")
    stored = {
        tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in onnx.load(tmp_path / "q.onnx").graph.initializer
    }
    lowest = np.iinfo(stored["y_zero_point"].dtype).min
    assert (stored["y_scale"], stored["y_zero_point"]) == (np.float32(0.03), lowest)


@pytest.mark.parametrize(
    ("table", "dialect"),
    [
        ("TRT-8501-EntropyCalibration2\nx: 3d000000\nONNXTRT_Broadcast_7_output: 3b000000\n", "tensorrt-cache"),
        ("x 3.96875\n", "ort-calibration-table"),
    ],
)
def test_tensorrts_tables_need_no_calibration_samples(small, tmp_path, table, dialect):
    text = "g (float[1,3,8,8] x) => (float[1,3,8,8] y) { a = Conv(x, w)  b = Tanh(a)  c = Conv(b, w)  y = Conv(c, w) }"
    model = save_model(tmp_path / "m.onnx", text, w=np.eye(3).reshape(3, 3, 1, 1))
    (tmp_path / "table").write_text(table)
    overrides = [model, "--overrides", tmp_path / "table"]
    assert report("check", *overrides)["dialect"] == dialect
    summary = run("quantize", *overrides, "--target", "tensorrt", "--eval", small[1], "-o", tmp_path / "q.onnx").stdout
    assert "Left in float, as TensorRT does" in summary
    assert "Output SNR" in summary
    assert ("Skipped 1 tensor that TensorRT adds itself" in summary) == (dialect == "tensorrt-cache")
    assert parameters_of(tmp_path / "q.onnx")["x_scale"] == [0.03125]
