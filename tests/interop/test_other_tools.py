import numpy as np
import pytest
from conftest import EXAMPLE, report, run, snr_db
from onnxruntime import quantization


class Reader(quantization.CalibrationDataReader):
    def __init__(self):
        self.samples = (dict(np.load(path)) for path in sorted((EXAMPLE / "calib").glob("*.npz")))

    def get_next(self):
        return next(self.samples, None)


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
