"""What Quantscope predicts for a vendor's software, against that software.

QUANTSCOPE_FULL_SWEEP=1 runs every one-operator model on Qualcomm's backend, and not only a few.
"""

import json
import os
import subprocess

import numpy as np
import onnx
import pytest
from conftest import ROOT, report, run, save_model
from one_operator_models import CASES, build

VENDORS = ROOT / ".deps/vendors"
QUICK = (
    "Add Div Gelu GroupNormalization HardSigmoid LayerNormalization Log MaxPool ReduceProd Sigmoid Softmax Softplus "
    "ConvTranspose-3d Resize-and-Concat SiLU Tanh-rank-5 Transpose-rank-6"
)
SWEPT = list(CASES) if os.environ.get("QUANTSCOPE_FULL_SWEEP") else QUICK.split()

pytestmark = pytest.mark.skipif(not VENDORS.exists(), reason=".ci/run installs the vendors' software")


@pytest.fixture(scope="module")
def judge():
    command = [VENDORS / "bin/python", ROOT / "tests/interop/vendor_judge.py"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:

        def ask(vendor, folder):
            files = {"float_model": folder / "model.onnx", "model": folder / "out.onnx", "samples": folder / "eval"}
            print(json.dumps({"vendor": vendor, **files}, default=str), file=server.stdin, flush=True)
            answer = json.loads(server.stdout.readline())
            assert "error" not in answer
            return answer

        yield ask


def quantize(folder, target, *options):
    files = (folder / "model.onnx", "--data", folder / "calib", "--eval", folder / "eval", "-o", folder / "out.onnx")
    return report("quantize", *files, "--target", target, *options)


def own_nodes_on_cpu(measured):
    """The nodes of the user's model, without the conversions and guards around them."""
    return {name for name, op in measured["cpu_nodes"].items() if "uantizeLinear" not in op and "_guarded" not in name}


@pytest.mark.parametrize("activations", ["uint8", "uint16", "int16"])
@pytest.mark.parametrize("case", SWEPT)
def test_htp_does_what_the_target_file_says(judge, tmp_path, request, case, activations):
    if case == "LSTM" and activations != "uint8":
        request.applymarker(pytest.mark.xfail(strict=True, reason="The backend's LSTM is coarser than float16"))
    predicted = quantize(build(case, tmp_path), "qnn-htp", "--activations", activations)
    measured = judge("htp", tmp_path)
    assert predicted["violations"] == []
    assert set(predicted["fallback_nodes"]) == own_nodes_on_cpu(measured)
    assert predicted["outputs"][0]["snr_simulated_db"] == pytest.approx(measured["snr_db"], abs=4)


@pytest.mark.parametrize("case", ["Add-rank-5", "Div", "HardSigmoid", "HardSwish"])
def test_a_float_node_stays_on_the_htp_and_gives_what_was_predicted(judge, tmp_path, case):
    predicted = quantize(build(case, tmp_path), "qnn-htp", "--activations", "uint16", "--mark", "/b/*=float32")
    measured = judge("htp", tmp_path)
    assert measured["cpu_nodes"] == {}
    assert predicted["outputs"][0]["snr_simulated_db"] == pytest.approx(measured["snr_db"], abs=2)


@pytest.mark.parametrize("groups", [1, 8])
def test_16_bit_weights_give_on_the_htp_what_was_predicted(judge, tmp_path, groups):
    """The kernel drops the low bits of its sums. An outlier between the strides widens only the input's range."""
    random = np.random.default_rng(0)
    node = f"y = Conv<group = {groups}, strides = [3, 3]>(x, W)"
    filters = random.normal(size=(8, 8 // groups, 2, 2))
    save_model(tmp_path / "model.onnx", f"g (float[1,8,64,64] x) => (float[1,8,21,21] y) {{ {node} }}", W=filters)
    values = random.normal(size=(1, 8, 64, 64))
    values[0, 0, 2, 2] = 1000
    # With the same sample for both, no clipping hides the difference.
    for part in ("calib", "eval"):
        (tmp_path / part).mkdir()
        np.savez(tmp_path / part / "0.npz", x=values.astype(np.float32))
    predicted = quantize(tmp_path, "qnn-htp", "--mark", "*=w16a16", "--effort", "fast", "--calibration", "minmax")
    assert predicted["outputs"][0]["snr_simulated_db"] == pytest.approx(judge("htp", tmp_path)["snr_db"], abs=2)
    (weight,) = (tensor for tensor in onnx.load(tmp_path / "out.onnx").graph.initializer if len(tensor.dims) == 4)
    assert set(np.abs(onnx.numpy_helper.to_array(weight)).max(axis=(1, 2, 3))) == {0x7F7F}


def test_a_convolution_that_fails_with_16_bit_weights_gets_8_bits(judge, tmp_path):
    quantize(build("Conv-strided", tmp_path), "qnn-htp", "--activations", "uint16", "--weights", "int16")
    assert judge("htp", tmp_path)["cpu_nodes"] == {}


def test_a_concat_may_clip_what_a_resize_gives_it(judge, tmp_path):
    predicted = quantize(build("Resize-and-Concat", tmp_path), "qnn-htp", "--range", "b=-0.3,2")
    assert predicted["outputs"][0]["snr_simulated_db"] == pytest.approx(judge("htp", tmp_path)["snr_db"], abs=2)


def test_tuning_confirms_its_choice_on_the_backend(judge, tmp_path):
    folder = build("Softmax", tmp_path)
    floor = quantize(folder, "qnn-htp")["outputs"][0]["snr_simulated_db"] + 5
    files = (folder / "model.onnx", "--data", folder / "calib", "--eval", folder / "eval", "-o", folder / "out.onnx")
    tuned = report("tune", *files, "--target", "qnn-htp", "--min-snr", floor, "--runtime", VENDORS)
    assert '"confirmed": true' in json.dumps(tuned)
    assert judge("htp", folder)["snr_db"] >= floor


@pytest.mark.parametrize("case", ["Softmax", "ReduceProd"])
def test_a_figure_from_the_users_runtime_is_the_backends(judge, tmp_path, case):
    reported = quantize(build(case, tmp_path), "qnn-htp", "--runtime", VENDORS)
    measured = judge("htp", tmp_path)
    assert reported["runtime"]["chip"] == "v73"
    assert reported["runtime"]["simulator"]
    assert reported["partitions"] == measured["partitions"]
    assert set(reported["fallback_nodes"]) == own_nodes_on_cpu(measured)
    assert reported["outputs"][0]["snr_deployed_db"] == pytest.approx(measured["snr_db"], abs=0.3)


def test_a_runtime_that_only_a_file_names_is_not_loaded(tmp_path):
    quantize(build("Add", tmp_path), "qnn-htp", "--runtime", VENDORS, "--save-recipe", tmp_path / "recipe.json")
    reported = quantize(tmp_path, "qnn-htp", "--recipe", tmp_path / "recipe.json")
    assert "runtime_not_loaded" in json.dumps(reported)
    assert not (reported.get("runtime") or {}).get("simulator")


def test_a_folder_without_a_runtime_is_named(tmp_path):
    folder = build("Add", tmp_path)
    arguments = ("--data", folder / "calib", "--runtime", folder / "eval")
    assert str(folder / "eval") in run("analyze", folder / "model.onnx", *arguments, code=1).stderr


@pytest.mark.parametrize("case", ["Add", "MaxPool", "Sigmoid", "Softmax", "LayerNormalization"])
def test_openvino_runs_the_layers_in_integers(judge, tmp_path, case):
    predicted = quantize(build(case, tmp_path), "openvino")
    measured = judge("openvino", tmp_path)
    assert measured["integer_layers"] == measured["layers"] > 0
    assert predicted["outputs"][0]["snr_simulated_db"] == pytest.approx(measured["snr_db"], abs=2)


@pytest.mark.parametrize(
    ("options", "stored"),
    [
        ((), onnx.TensorProto.INT8),
        (("--remainder", "float16"), onnx.TensorProto.FLOAT16),
        (("--activations", "fp8"), onnx.TensorProto.FLOAT8E4M3FN),
        (("--mode", "weight-only", "--weights", "int4"), onnx.TensorProto.INT4),
    ],
)
def test_tensorrt_builds_each_kind_of_file(judge, tmp_path, options, stored):
    # Blocks of int4 need a depth of at least 64.
    random = np.random.default_rng(0)
    text = "g (float[4,128] x) => (float[4,128] y) { a = MatMul(x, W) r = Relu(a) y = MatMul(r, V) }"
    save_model(tmp_path / "model.onnx", text, W=random.normal(size=(128, 128)), V=random.normal(size=(128, 128)))
    for part in ("calib", "eval"):
        (tmp_path / part).mkdir()
        for index in range(8):
            np.savez(tmp_path / part / f"{index}.npz", x=random.normal(size=(4, 128)).astype(np.float32))
    quantize(tmp_path, "tensorrt", *options)
    assert stored in {tensor.data_type for tensor in onnx.load(tmp_path / "out.onnx").graph.initializer}
    assert judge("tensorrt", tmp_path)["layers"] > 0


def test_the_opset_can_be_capped(judge, tmp_path):
    quantize(build("Sigmoid", tmp_path), "qnn-htp", "--activations", "uint16", "--max-opset", "19")
    assert all(entry.version <= 19 for entry in onnx.load(tmp_path / "out.onnx").opset_import)
    assert judge("htp", tmp_path)["cpu_nodes"] == {}
