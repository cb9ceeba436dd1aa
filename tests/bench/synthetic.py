"""Models of any size, for measuring how time and memory grow."""

from pathlib import Path

import numpy as np
import onnx


def write_residual_stack(folder: Path, layers: int, width: int, samples: int = 8) -> None:
    """Writes model.onnx with three nodes and a width × width weight per layer, model.data and samples.npy."""
    folder.mkdir(parents=True, exist_ok=True)
    random = np.random.default_rng(0)
    nodes, weights = [], []
    with (folder / "model.data").open("wb") as data:
        for layer in range(layers):
            weight = onnx.TensorProto(name=f"w{layer}", data_type=onnx.TensorProto.FLOAT, dims=[width, width])
            weight.data_location = onnx.TensorProto.EXTERNAL
            weight.external_data.add(key="location", value="model.data")
            weight.external_data.add(key="offset", value=str(data.tell()))
            weight.external_data.add(key="length", value=str(4 * width * width))
            data.write((random.standard_normal((width, width), np.float32) / (width**0.5 * layers)).tobytes())
            weights.append(weight)
            for op, inputs, result in (
                ("MatMul", [f"t{layer}", weight.name], f"m{layer}"),
                ("Relu", [f"m{layer}"], f"r{layer}"),
                ("Add", [f"t{layer}", f"r{layer}"], f"t{layer + 1}"),
            ):
                nodes.append(onnx.helper.make_node(op, inputs, [result], f"/layer.{layer}/{op}"))
    ends = [onnx.helper.make_tensor_value_info(f"t{end}", onnx.TensorProto.FLOAT, [4, width]) for end in (0, layers)]
    graph = onnx.helper.make_graph(nodes, "stack", ends[:1], ends[1:], weights)
    model = onnx.helper.make_model(graph, ir_version=8, opset_imports=[onnx.helper.make_opsetid("", 17)])
    (folder / "model.onnx").write_bytes(model.SerializeToString())
    np.save(folder / "samples.npy", random.standard_normal((samples, 4, width), np.float32))


def write_convolutions(folder: Path, count: int, in_a_row: bool, with_activations: bool = False) -> Path:
    """Writes model.onnx and samples.npy. The tiny layers follow each other, or else each gives an output."""
    folder.mkdir(parents=True, exist_ok=True)
    random = np.random.default_rng(0)
    nodes, weights = [], []
    for index in range(1, count + 1):
        # A rotation keeps the values the same size, however many layers there are.
        rotation = np.linalg.qr(random.standard_normal((4, 4)))[0].astype(np.float32)
        weights.append(onnx.numpy_helper.from_array(rotation.reshape(4, 4, 1, 1), f"w{index}"))
        source = f"t{index - 1}" if in_a_row else "t0"
        result = f"c{index}" if with_activations else f"t{index}"
        nodes.append(onnx.helper.make_node("Conv", [source, f"w{index}"], [result], f"/layer.{index}/Conv"))
        if with_activations:
            nodes.append(onnx.helper.make_node("LeakyRelu", [result], [f"t{index}"], f"/layer.{index}/Act", alpha=0.99))
    names = [f"t{index}" for index in ([0, count] if in_a_row else range(count + 1))]
    ends = [onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [1, 4, 8, 8]) for name in names]
    graph = onnx.helper.make_graph(nodes, "convolutions", ends[:1], ends[1:], weights)
    model = onnx.helper.make_model(graph, ir_version=8, opset_imports=[onnx.helper.make_opsetid("", 17)])
    onnx.save(model, folder / "model.onnx")
    np.save(folder / "samples.npy", random.standard_normal((8, 4, 8, 8), np.float32))
    return folder / "model.onnx"
