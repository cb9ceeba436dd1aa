import numpy as np
import onnx
import pytest
from conftest import EXAMPLE, report, run, save_model, snr_db
from onnxruntime import quantization


class Reader(quantization.CalibrationDataReader):
    def __init__(self):
        self.samples = (dict(np.load(path)) for path in sorted((EXAMPLE / "calib").glob("*.npz")))

    def get_next(self):
        return next(self.samples, None)


@pytest.mark.parametrize("target", ["ort-cpu", "qnn-htp", "openvino", "tensorrt"])
def test_comparing_a_file_gives_the_cost_that_writing_it_gave(tmp_path, target):
    options = ("--data", EXAMPLE / "calib", "--target", target)
    written = report("quantize", EXAMPLE / "model.onnx", *options, "-o", tmp_path / "q.onnx")
    compared = report("compare", EXAMPLE / "model.onnx", tmp_path / "q.onnx", *options)
    for key in ("mac_shares", "bit_operations", "conversions"):
        assert compared[key] == written[key]


@pytest.mark.parametrize("form", ["QDQ", "QOperator"])
def test_compares_a_file_from_onnx_runtimes_quantizer(tmp_path, unseen, form):
    theirs = tmp_path / "theirs.onnx"
    quantization.quantize_static(
        EXAMPLE / "model.onnx",
        theirs,
        Reader(),
        quantization.QuantFormat[form],
        per_channel=True,
        activation_type=quantization.QuantType.QUInt8,
    )
    told = report("compare", EXAMPLE / "model.onnx", theirs, "--eval", EXAMPLE / "eval")
    assert told["outputs"][0]["snr_deployed_db"] == pytest.approx(
        snr_db(EXAMPLE / "model.onnx", theirs, unseen), abs=0.5
    )
    assert sum(tensor["type"] == "uint8" for tensor in told["tensors"]) >= 12
    assert sum(node["integer"] and node["node"].endswith("/Conv") for node in told["executed_nodes"]) == 6
    assert len(told["saturation"]) == 6
    assert all(layer["node"].endswith("/Conv") for layer in told["saturation"])

    assert report("validate", theirs)["saturation"][0]["wrong_results"] is None
    assert "breaks the rules of tensorrt" in run("validate", theirs, "--target", "tensorrt", code=1).stderr
    assert (
        "quantized already"
        in run("quantize", theirs, "--mode", "dynamic", "-o", tmp_path / "again.onnx", code=1).stderr
    )


@pytest.fixture
def dense(tmp_path):
    """The samples are far from zero, so a weight's rounding error looks much like a scale on its channel."""
    random = np.random.default_rng(0)
    text = "g (float[4,96] x) => (float[4,16] y) { a = MatMul(x, w)  r = Tanh(a)  y = Gemm<transB = 1>(r, u) }"
    save_model(tmp_path / "m.onnx", text, w=random.normal(size=(96, 64)) / 50, u=random.normal(size=(16, 64)))
    np.save(tmp_path / "x.npy", random.normal(3, 0.5, (8, 4, 96)).astype(np.float32))
    return tmp_path / "m.onnx", tmp_path / "x.npy"


def sensitivities(told):
    return {entry["node"]: entry["output_snr_db"] for entry in told["sensitivity"]}


@pytest.mark.parametrize(
    "options",
    [
        "--mode dynamic",
        "--mode dynamic --weights int4",
        "--mode weight-only",
        "--mode weight-only --weights int4",
        "--mode weight-only --weights uint4",
    ],
)
def test_a_compared_file_has_the_sensitivity_of_the_recipe_that_made_it(dense, options, tmp_path):
    model, samples = dense
    run("quantize", model, *options.split(), "-o", tmp_path / "q.onnx")
    own = sensitivities(report("analyze", model, *options.split(), "--eval", samples, "--sensitivity"))
    told = report("compare", model, tmp_path / "q.onnx", "--data", samples, "--sensitivity")
    assert own.keys() == {"a", "y"}
    assert sensitivities(told) == pytest.approx(own, abs=0.1)
    assert "rescaled" not in [finding["kind"] for finding in told["findings"]]
    assert not told["warnings"]


def test_ranks_the_layers_of_a_dynamic_file_from_onnx_runtimes_quantizer(dense, tmp_path):
    model, samples = dense
    quantization.quantize_dynamic(model, tmp_path / "theirs.onnx", reduce_range=True)
    told = report("compare", model, tmp_path / "theirs.onnx", "--data", samples, "--sensitivity")
    assert sensitivities(told).keys() == {"a", "y"}
    # The errors of the two layers are independent, so they add up to that of the whole.
    noise = sum(10 ** (-db / 10) for db in sensitivities(told).values())
    assert -10 * np.log10(noise) == pytest.approx(told["outputs"][0]["snr_deployed_db"], abs=1)


def test_names_the_layers_whose_scales_it_cannot_read(tmp_path):
    random = np.random.default_rng(0)
    model, samples = tmp_path / "m.onnx", tmp_path / "x.npy"
    text = "g (float[5,1,16] x) => (float[5,1,1,8] y) { y = LSTM<hidden_size = 8>(x, w, r) }"
    save_model(model, text, w=random.normal(size=(1, 32, 16)), r=random.normal(size=(1, 32, 8)))
    np.save(samples, random.normal(size=(8, 5, 1, 16)).astype(np.float32))
    run("quantize", model, "--mode", "dynamic", "-o", tmp_path / "q.onnx")
    told = report("compare", model, tmp_path / "q.onnx", "--data", samples, "--sensitivity")
    assert "no sensitivity for y, because their scales could not be read" in " ".join(told["warnings"])


def test_a_mildly_rescaled_weight_has_no_sensitivity(dense, tmp_path):
    model, samples = dense
    scaled = onnx.load(model)
    weight = next(tensor for tensor in scaled.graph.initializer if tensor.name == "u")
    gains = np.linspace(0.85, 1.15, 64, dtype=np.float32)
    weight.CopyFrom(onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(weight) * gains, "u"))
    onnx.save(scaled, tmp_path / "scaled.onnx")
    run("quantize", tmp_path / "scaled.onnx", "--mode", "dynamic", "-o", tmp_path / "q.onnx")
    told = report("compare", model, tmp_path / "q.onnx", "--data", samples, "--sensitivity")
    assert sensitivities(told).keys() == {"a"}
    assert told["warnings"] == ["There is no sensitivity for y, because their channels have other scales in this file."]


@pytest.mark.parametrize(("options", "is_rounded"), [([], False), (["--no-protect"], True)])
def test_tells_float_coordinates_from_rounded_ones(options, is_rounded, tmp_path):
    model, data = EXAMPLE / "model.onnx", ["--data", EXAMPLE / "calib"]
    run("quantize", model, *data, "--effort", "fast", *options, "-o", tmp_path / "q.onnx")
    findings = report("compare", model, tmp_path / "q.onnx", *data)["findings"]
    assert ("coordinates" in [finding["kind"] for finding in findings]) == is_rounded


def test_says_that_a_file_without_roundings_has_no_sensitivity(dense):
    model, samples = dense
    assert "no rounded tensor" in report("compare", model, model, "--data", samples, "--sensitivity")["warnings"][0]
