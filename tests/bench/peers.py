#!/usr/bin/env python3
"""Does one job with another tool, and prints its seconds without the imports. Run it with a Python that has that tool.

Usage: peers.py JOB MODEL.onnx SAMPLES_DIR OTHER.onnx

  floor                                   loads the model into ONNX Runtime and runs it once on each sample
  floor-serial                            the same on one thread, so that no idle thread spins
  ort-minmax, ort-percentile, ort-entropy quantize to W8A8 with ONNX Runtime's tools, and write OTHER
  ort-dynamic                             the same in its dynamic mode, which takes no samples
  nncf, quark, aimet                      the same, with their defaults for a CPU and their presets for transformers
  ort-qnn                                 the same for Qualcomm's HTP, with the runtime's get_qnn_qdq_config
ort-layers                              gives each layer's SNR in OTHER, with ONNX Runtime's qdq_loss_debug
"""

import importlib
import json
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import onnx
import onnxruntime as ort

Sample = dict[str, np.ndarray]


def samples_in(folder: Path) -> Iterator[Sample]:
    return (dict(np.load(file)) for file in sorted(folder.glob("*.npz")))


class Reader:
    def __init__(self, folder: Path) -> None:
        self.samples = samples_in(folder)

    def get_next(self) -> Sample | None:
        return next(self.samples, None)

    def __iter__(self) -> Iterator[Sample]:
        return self.samples


def is_transformer(model: onnx.ModelProto) -> bool:
    """A decoder with RMSNorm has no LayerNormalization, but it takes tokens."""
    takes_tokens = any(value.name == "input_ids" for value in model.graph.input)
    return takes_tokens or any(node.op_type == "LayerNormalization" for node in model.graph.node)


def folded(path: Path, out: Path) -> Path:
    """The runtime's basic level folds BatchNorms, and the Transposes of weights."""
    options = ort.SessionOptions()
    options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(out)
    ort.InferenceSession(path, options)
    return out


def prepared(path: Path, scratch: Path) -> onnx.ModelProto:
    model = onnx.load(path)
    if max(entry.version for entry in model.opset_import) < 13:
        # None takes an old opset, or weights that are listed as inputs.
        model = onnx.version_converter.convert_version(model, 13)
        weights = {tensor.name for tensor in model.graph.initializer}
        for value in [value for value in model.graph.input if value.name in weights]:
            model.graph.input.remove(value)
        model.ir_version = 7
    # NNCF fails on weights behind a Transpose.
    return onnx.load(folded(path, scratch)) if is_transformer(model) else model


def floor(path: Path, samples: Path, _other: Path, threads: int = 0) -> None:
    options = ort.SessionOptions()
    options.intra_op_num_threads = threads
    session = ort.InferenceSession(path, options)
    for sample in samples_in(samples):
        session.run(None, sample)


def with_ort(method: str, path: Path, samples: Path, out: Path) -> None:
    from onnxruntime import quantization

    quantization.quantize_static(
        folded(path, out),
        out,
        Reader(samples),
        per_channel=True,
        activation_type=quantization.QuantType.QUInt8,
        calibrate_method=quantization.CalibrationMethod[method],
    )


def with_ort_dynamic(path: Path, _samples: Path, out: Path) -> None:
    from onnxruntime import quantization

    # ConvInteger takes no int8 weights.
    quantization.quantize_dynamic(path, out, op_types_to_quantize=["MatMul", "Gather"])


def with_ort_for_qnn(path: Path, samples: Path, out: Path) -> None:
    from onnxruntime import quantization
    from onnxruntime.quantization.execution_providers import qnn
    from onnxruntime.tools import onnx_model_utils

    model = prepared(path, out)
    # The backend needs fixed shapes, and the preprocessing fails on metadata.
    for name, values in next(samples_in(samples)).items():
        onnx_model_utils.make_input_shape_fixed(model.graph, name, list(values.shape))
    del model.metadata_props[:]
    onnx.save(model, out)
    qnn.qnn_preprocess_model(folded(out, out), out)
    config = qnn.get_qnn_qdq_config(out, Reader(samples), per_channel=True, weight_type=quantization.QuantType.QInt8)
    quantization.quantize(out, out, config)


def layers_with_ort(path: Path, samples: Path, quantized: Path) -> None:
    from onnxruntime.quantization import qdq_loss_debug as debug

    with tempfile.TemporaryDirectory() as folder:
        activations = []
        for model in (quantized, folded(path, Path(folder) / "float.onnx")):
            debug.modify_model_output_intermediate_tensors(model, Path(folder) / "all.onnx")
            activations.append(debug.collect_activations(str(Path(folder) / "all.onnx"), Reader(samples)))
    if not debug.compute_activation_error(debug.create_activation_matching(*activations)):
        sys.exit("No tensor was compared")


def with_nncf(path: Path, samples: Path, out: Path) -> None:
    import nncf

    model, loaded = prepared(path, out), list(samples_in(samples))
    kind = nncf.ModelType.TRANSFORMER if is_transformer(model) else None
    onnx.save(nncf.quantize(model, nncf.Dataset(loaded), subset_size=len(loaded), model_type=kind), out)


def with_quark(path: Path, samples: Path, out: Path) -> None:
    from quark.onnx import ModelQuantizer
    from quark.onnx.quantization.config import Config, get_default_config

    model = prepared(path, out)
    config = get_default_config("INT8_TRANSFORMER_DEFAULT" if is_transformer(model) else "INT8_CNN_DEFAULT")
    # Its transformer preset fails with a scale for each channel.
    config.per_channel = not is_transformer(model)
    ModelQuantizer(Config(global_quant_config=config)).quantize_model(model, str(out), Reader(samples))


def with_aimet(path: Path, samples: Path, out: Path) -> None:
    from aimet_onnx import QuantizationSimModel

    simulation = QuantizationSimModel(onnx.load(folded(path, out)), dummy_input=next(samples_in(samples)))
    simulation.compute_encodings(samples_in(samples))
    onnx.save(simulation.to_onnx_qdq(), out)


# With the module that each has to import.
JOBS: dict[str, tuple[str, Callable[[Path, Path, Path], None]]] = {
    "floor": ("onnxruntime", floor),
    "floor-serial": ("onnxruntime", partial(floor, threads=1)),
    "ort-minmax": ("onnxruntime.quantization", partial(with_ort, "MinMax")),
    "ort-percentile": ("onnxruntime.quantization", partial(with_ort, "Percentile")),
    "ort-entropy": ("onnxruntime.quantization", partial(with_ort, "Entropy")),
    "ort-dynamic": ("onnxruntime.quantization", with_ort_dynamic),
    "ort-qnn": ("onnxruntime.quantization", with_ort_for_qnn),
    "ort-layers": ("onnxruntime.quantization", layers_with_ort),
    "nncf": ("nncf", with_nncf),
    "quark": ("quark.onnx", with_quark),
    "aimet": ("aimet_onnx", with_aimet),
}


def main(name: str, *paths: str) -> None:
    module, job = JOBS[name]
    importlib.import_module(module)
    start, cpu_start = time.perf_counter(), time.process_time()
    job(*map(Path, paths))
    print("\n" + json.dumps({"seconds": time.perf_counter() - start, "cpu_seconds": time.process_time() - cpu_start}))


if __name__ == "__main__":
    main(*sys.argv[1:])
