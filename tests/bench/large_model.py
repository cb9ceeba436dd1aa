#!/usr/bin/env python3
"""Writes a model of 3.2 GB with samples, and prints the time and memory that each job takes on it (Linux only).

Usage: large_model.py FOLDER    (needs numpy and onnx)
Memory is the peak of what the program allocates. Pages of the mapped file belong to the system's cache.
"""

import re
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import onnx

BIN = Path(__file__).resolve().parents[2] / "build/bin"
WIDTH, LAYERS = 4096, 48


def write_model(folder: Path) -> None:
    random = np.random.default_rng(0)
    nodes, weights = [], []
    with (folder / "model.data").open("wb") as data:
        for layer in range(LAYERS):
            weight = onnx.TensorProto(name=f"w{layer}", data_type=onnx.TensorProto.FLOAT, dims=[WIDTH, WIDTH])
            weight.data_location = onnx.TensorProto.EXTERNAL
            weight.external_data.add(key="location", value="model.data")
            weight.external_data.add(key="offset", value=str(data.tell()))
            data.write((random.standard_normal((WIDTH, WIDTH), np.float32) / 256).tobytes())
            weights.append(weight)
            nodes.append(onnx.helper.make_node("MatMul", [f"t{layer}", weight.name], [f"m{layer}"]))
            nodes.append(onnx.helper.make_node("Add", [f"t{layer}", f"m{layer}"], [f"t{layer + 1}"]))
    ends = [onnx.helper.make_tensor_value_info(f"t{end}", onnx.TensorProto.FLOAT, [4, WIDTH]) for end in (0, LAYERS)]
    graph = onnx.helper.make_graph(nodes, "large", ends[:1], ends[1:], weights)
    model = onnx.helper.make_model(graph, ir_version=8, opset_imports=[onnx.helper.make_opsetid("", 17)])
    (folder / "model.onnx").write_bytes(model.SerializeToString())
    np.save(folder / "samples.npy", random.standard_normal((8, 4, WIDTH), np.float32))


def measure(title: str, *command: str | Path) -> None:
    start, peak = time.perf_counter(), 0
    with subprocess.Popen(command) as process:
        while process.poll() is None:
            if found := re.search(r"RssAnon:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text()):
                peak = max(peak, int(found[1]))
            time.sleep(0.01)
    print(f"{title}: exit {process.returncode}, {time.perf_counter() - start:.1f} s, {peak * 1.024 / 1000:.0f} MB")


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    write_model(folder)
    model, data, cli = folder / "model.onnx", f"--data={folder / 'samples.npy'}", BIN / "quantscope-cli"
    measure("View", BIN / "quantscope", model, "--screenshot", folder / "window.png")
    measure("Calibrate and write encodings", cli, "export", model, data, "-q", "--format=qnn", "-o", folder / "e.json")
    measure("Calibrate, write, check and run", cli, "quantize", model, data, "-q", "-o", folder / "int8.onnx")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
