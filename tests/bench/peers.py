#!/usr/bin/env python3
"""Quantizes a model to W8A8 with another tool. Run it with a Python that has that tool.

Usage: peers.py nncf|quark MODEL.onnx CALIBRATION_DIR OUT.onnx
Each gets its defaults for a CPU, and its preset for transformers where the model has a LayerNormalization.
"""

import sys
from pathlib import Path

import numpy as np
import onnx
import onnxruntime as ort

Sample = dict[str, np.ndarray]


class Reader:
    def __init__(self, samples: list[Sample]) -> None:
        self.samples = iter(samples)

    def get_next(self) -> Sample | None:
        return next(self.samples, None)


def with_nncf(model: onnx.ModelProto, samples: list[Sample], is_transformer: bool, out: str) -> None:
    import nncf

    kind = nncf.ModelType.TRANSFORMER if is_transformer else None
    onnx.save(nncf.quantize(model, nncf.Dataset(samples), subset_size=len(samples), model_type=kind), out)


def with_quark(model: onnx.ModelProto, samples: list[Sample], is_transformer: bool, out: str) -> None:
    from quark.onnx import ModelQuantizer
    from quark.onnx.quantization.config import Config, get_default_config

    config = get_default_config("INT8_TRANSFORMER_DEFAULT" if is_transformer else "INT8_CNN_DEFAULT")
    # Its transformer preset fails with a scale for each channel.
    config.per_channel = not is_transformer
    ModelQuantizer(Config(global_quant_config=config)).quantize_model(model, out, Reader(samples))


def main(tool: str, path: str, calibration: str, out: str) -> None:
    model = onnx.load(path)
    if max(entry.version for entry in model.opset_import) < 13:
        # Neither takes an old opset, or weights that are listed as inputs.
        model = onnx.version_converter.convert_version(model, 13)
        weights = {tensor.name for tensor in model.graph.initializer}
        for value in [value for value in model.graph.input if value.name in weights]:
            model.graph.input.remove(value)
        model.ir_version = 7
    samples = [dict(np.load(file)) for file in sorted(Path(calibration).glob("*.npz"))]
    is_transformer = any(node.op_type == "LayerNormalization" for node in model.graph.node)
    if is_transformer:
        # NNCF fails on weights behind a Transpose, which the runtime's basic level folds.
        options = ort.SessionOptions()
        options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = out
        ort.InferenceSession(path, options)
        model = onnx.load(out)
    {"nncf": with_nncf, "quark": with_quark}[tool](model, samples, is_transformer, out)


if __name__ == "__main__":
    main(*sys.argv[1:])
