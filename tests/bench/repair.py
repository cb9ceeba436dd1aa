#!/usr/bin/env python3
"""Measures sensitivity and tuning against the plain ways of doing them, in one run.

Usage: repair.py sensitivity CASE         against building and running one model for each node
       repair.py tune FLOOR_DB CASE...    against promoting the most sensitive layers one by one
A CASE holds model.onnx, calib/*.npz and eval/*.npz. Needs numpy, onnx and onnxruntime.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime as ort

Sample = dict[str, np.ndarray]
CLI = os.environ.get("QUANTSCOPE_CLI", str(Path(__file__).resolve().parents[2] / "build/bin/quantscope-cli"))
LAYERS = {"Conv", "ConvTranspose", "Gemm", "MatMul", "LSTM"}
SAMPLES = 16


def quantscope(command: str, case: Path, *options: object) -> Any:
    arguments = [CLI, command, case / "model.onnx", "--data", case / "calib", "--json", "--no-cache", *options]
    return json.loads(subprocess.run(list(map(str, arguments)), capture_output=True, check=False).stdout)


def session_of(model: Path | bytes, threads: int = 0, optimizes: bool = True) -> Any:
    options = ort.SessionOptions()
    options.intra_op_num_threads = threads
    if not optimizes:
        options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
    return ort.InferenceSession(model, options)


def snr_db(expected: list[list[np.ndarray]], session: Any, samples: list[Sample]) -> float:
    """Of the worst output."""
    powers = np.zeros((len(expected[0]), 2))
    for outputs, sample in zip(expected, samples, strict=True):
        for index, (exact, actual) in enumerate(zip(outputs, session.run(None, sample), strict=True)):
            powers[index] += (exact.astype(float) ** 2).sum(), ((exact.astype(float) - actual) ** 2).sum()
    return float(10 * np.log10(np.min(powers[:, 0] / np.maximum(powers[:, 1], 1e-30))))


def with_one_node_quantized(floats: onnx.ModelProto, quantized: onnx.ModelProto, name: str) -> bytes:
    """Copies the Q and DQ around one node into the float model. Both have the same node names."""
    model = onnx.ModelProto()
    model.CopyFrom(floats)
    makers = {output: node for node in quantized.graph.node for output in node.output}
    stored = {tensor.name: tensor for tensor in quantized.graph.initializer}
    twin = next(node for node in quantized.graph.node if node.name == name)
    nodes = list(model.graph.node)
    node = next(node for node in nodes if node.name == name)
    taken: set[str] = set()

    def add(op: str, inputs: list[str], output: str, like: onnx.NodeProto) -> str:
        taken.update(set(inputs) & stored.keys())
        model.graph.node.add(op_type=op, input=inputs, output=[output], attribute=like.attribute)
        return output

    def add_pair(source: str, result: str, like: onnx.NodeProto) -> str:
        integers = add("QuantizeLinear", [source, *like.input[1:]], f"{result}/q", like)
        return add("DequantizeLinear", [integers, *like.input[1:]], result, like)

    for slot, source in enumerate(twin.input):
        if (maker := makers.get(source)) and maker.op_type == "DequantizeLinear":
            if maker.input[0] in stored:
                node.input[slot] = add(maker.op_type, list(maker.input), f"{source}/dq", maker)
            else:
                node.input[slot] = add_pair(node.input[slot], f"input{slot}/dq", maker)
    result = twin.output[0]
    for reader in quantized.graph.node:
        if reader.op_type in ("Relu", "Clip") and reader.input[0] == result:
            result = reader.output[0]
        elif reader.op_type == "QuantizeLinear" and reader.input[0] == result:
            last = next(other for other in nodes if result in other.output)
            last.output[0] = "result/exact"
            add_pair(last.output[0], result, reader)
    model.graph.initializer.extend(stored[key] for key in taken)
    return bytes(model.SerializeToString())


def measure_sensitivity(case: Path, scratch: Path) -> None:
    options = ["--effort", "fast", "--eval", case / "eval", "--eval-samples", SAMPLES]
    seconds = []
    for extra in ([], ["--sensitivity"]):
        start = time.perf_counter()
        results = quantscope("analyze", case, *options, *extra)["sensitivity"]
        seconds.append(time.perf_counter() - start)
    quantscope("quantize", case, *options, "-o", scratch / "q.onnx")
    quantscope("quantize", case, *options, "--mark", "*=float32", "-o", scratch / "f.onnx")
    floats, quantized = onnx.load(scratch / "f.onnx"), onnx.load(scratch / "q.onnx")
    files = sorted((case / "eval").glob("*.npz"))
    samples = [dict(np.load(files[index * len(files) // SAMPLES])) for index in range(SAMPLES)]

    start = time.perf_counter()
    reference = session_of(scratch / "f.onnx")
    expected = [reference.run(None, sample) for sample in samples]
    del reference
    plain = {}
    for name in (result["node"] for result in results):
        session = session_of(with_one_node_quantized(floats, quantized, name), optimizes=False)
        plain[name] = snr_db(expected, session, samples)
    theirs, ours = time.perf_counter() - start, seconds[1] - seconds[0]
    print(f"{len(plain)} nodes: {ours:.1f} s against {theirs:.1f} s, {theirs / ours:.1f} times as fast")
    # Quantscope lists the nodes by the task's loss, and the plain way knows only the SNR.
    results.sort(key=lambda result: result["output_snr_db"] or np.inf)
    worst = sorted(plain, key=plain.__getitem__)[:5]
    print(f"{len(set(worst) & {result['node'] for result in results[:5]})} of the top 5 are the same")
    for result in results[:5]:
        print(f"  {result['node']}: {result['output_snr_db']:.1f} dB against {plain[result['node']]:.1f}")


def latencies_of(models: list[Path], sample: Sample) -> list[float]:
    """Medians of runs in turn on one thread, as shares of the first."""
    sessions = [session_of(model, threads=1) for model in models]
    times: list[list[float]] = []
    while len(times) < 15 or (np.sum(times) < 1.5 and len(times) < 500):
        times.append([])
        for session in sessions:
            start = time.perf_counter()
            session.run(None, sample)
            times[-1].append(time.perf_counter() - start)
    return list(np.median(np.array(times) / np.array(times)[:, :1], 0))


def measure_tuning(floor: float, case: Path, scratch: Path) -> None:
    samples = [dict(np.load(path)) for path in sorted((case / "eval").glob("*.npz"))]
    reference = session_of(case / "model.onnx")
    expected = [reference.run(None, sample) for sample in samples]
    tuned, plain = scratch / "tuned.onnx", scratch / "plain.onnx"
    told = quantscope("tune", case, "--min-snr", floor, "-o", tuned)
    tuned_db = snr_db(expected, session_of(tuned), samples)

    # The plain way has the same repairs, and gets to see the unseen samples. It stops at the floor, found by halving.
    options = ["--unprotect", "fragile", "--eval-samples", told["evaluation"]["samples"]]
    operators = {node["name"]: node["op"] for node in quantscope("inspect", case)["nodes"]}
    results = quantscope("analyze", case, *options, "--sensitivity")["sensitivity"]
    layers = [result["node"] for result in results if operators[result["node"]] in LAYERS]
    low, high, plain_db = -1, len(layers), float("inf")
    plain.write_bytes((case / "model.onnx").read_bytes())
    while high - low > 1:
        count = 0 if low < 0 else min(max(1, 2 * low), (low + high) // 2)
        marks = [f"--mark=nodes:{name}=float32" for name in layers[:count]]
        quantscope("quantize", case, *options, *marks, "-o", scratch / "trial.onnx")
        if (db := snr_db(expected, session_of(scratch / "trial.onnx"), samples)) >= floor:
            high, plain_db = count, db
            (scratch / "trial.onnx").replace(plain)
        else:
            low = count
    _, tuned_time, plain_time = latencies_of([case / "model.onnx", tuned, plain], samples[0])
    print(
        f"{case.name}: tuned {tuned_db:.1f} dB at {tuned_time:.2f}× with {told['float_kernels']} float layers and"
        f" {len(told['rules'])} rules; one by one {plain_db:.1f} dB at {plain_time:.2f}× with {high} float layers",
        flush=True,
    )


def main(what: str, *arguments: str) -> None:
    ort.set_default_logger_severity(3)
    with tempfile.TemporaryDirectory() as scratch:
        if what == "sensitivity":
            measure_sensitivity(Path(arguments[0]), Path(scratch))
        for case in arguments[1:]:
            measure_tuning(float(arguments[0]), Path(case), Path(scratch))


if __name__ == "__main__":
    main(*sys.argv[1:])
