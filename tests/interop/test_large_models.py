import numpy as np
import onnx
import onnxruntime as ort
import pytest
from conftest import run

WIDTH, LAYERS = 4096, 33
SIZE = 4 * WIDTH * WIDTH


def save_large_model(folder, in_constant_nodes):
    """Each layer is a diagonal, so that the data file is mostly holes. It holds 2.2 GB."""
    nodes, weights = [], []
    with (folder / "large.data").open("wb") as data:
        data.truncate(LAYERS * SIZE)
        for layer in range(LAYERS):
            for row in range(64):
                data.seek(layer * SIZE + 4 * row * (WIDTH + 1))
                data.write(np.float32(1 + layer / 1000).tobytes())
            weight = onnx.TensorProto(name=f"w{layer}", data_type=onnx.TensorProto.FLOAT, dims=[WIDTH, WIDTH])
            weight.data_location = onnx.TensorProto.EXTERNAL
            for key, value in {"location": "large.data", "offset": layer * SIZE, "length": SIZE}.items():
                weight.external_data.add(key=key, value=str(value))
            if in_constant_nodes:
                nodes.append(onnx.helper.make_node("Constant", [], [weight.name], value=weight))
            else:
                weights.append(weight)
            nodes.append(onnx.helper.make_node("MatMul", [f"t{layer}", weight.name], [f"t{layer + 1}"]))
    ends = [onnx.helper.make_tensor_value_info(f"t{end}", onnx.TensorProto.FLOAT, [1, WIDTH]) for end in (0, LAYERS)]
    graph = onnx.helper.make_graph(nodes, "large", ends[:1], ends[1:], weights)
    model = onnx.helper.make_model(graph, ir_version=8, opset_imports=[onnx.helper.make_opsetid("", 17)])
    (folder / "large.onnx").write_bytes(model.SerializeToString())
    return folder / "large.onnx"


@pytest.mark.parametrize("in_constant_nodes", [False, True])
def test_opens_a_model_over_2_gb_without_copying_it(tmp_path, in_constant_nodes):
    told = run("inspect", save_large_model(tmp_path, in_constant_nodes), prefix=["prlimit", "--data=300000000"])
    assert f"{LAYERS} int8" in told.stdout


@pytest.mark.parametrize(("in_constant_nodes", "marks"), [(False, []), (True, ["*=float32", "t1=int8"])])
def test_calibrates_and_writes_a_model_over_2_gb(tmp_path, in_constant_nodes, marks):
    sample = np.random.default_rng(0).uniform(-1, 1, (1, WIDTH)).astype(np.float32)
    np.save(tmp_path / "x.npy", sample)
    options = [f"--mark={mark}" for mark in marks]
    run(
        "quantize",
        save_large_model(tmp_path, in_constant_nodes),
        "--data",
        tmp_path / "x.npy",
        *options,
        "-o",
        tmp_path / "q.onnx",
    )
    assert (tmp_path / "q.onnx.data").exists() == bool(marks)
    result = ort.InferenceSession(tmp_path / "q.onnx").run(None, {"t0": sample})[0]
    assert result[0, :64] == pytest.approx(sample[0, :64] * np.prod(1 + np.arange(LAYERS) / 1000), abs=0.1)
    for written in tmp_path.glob("q.onnx*"):
        written.unlink()
