#!/usr/bin/env python3
"""Measures Quantscope's files on a vendor's software, beside those of that vendor's usual quantizer.

Usage: vendors.py htp ENV CASE...     on Qualcomm's backend in the Python environment ENV, against get_qnn_qdq_config
       vendors.py openvino CASE...    on OpenVINO, against NNCF. Run it with a Python that has both
A CASE holds model.onnx, calib/*.npz and eval/*.npz, with samples of one shape. Needs numpy, onnx and onnxruntime.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["NNCF_CI"] = "1"

import numpy as np
import onnxruntime as ort
from peers import Sample, samples_in

CLI = os.environ.get("QUANTSCOPE_CLI", str(Path(__file__).resolve().parents[2] / "build/bin/quantscope-cli"))
TIMED_ROUNDS = 100


def quantscope(command: str, case: Path, *options: object) -> Any:
    data = ["--data", case / "calib", "--eval", case / "eval"]
    arguments = [CLI, command, case / "model.onnx", *options, *data, "--json"]
    report = json.loads(subprocess.run(list(map(str, arguments)), capture_output=True, check=False).stdout)
    if "error" in report:
        raise RuntimeError(report["error"])
    return report


def write_with_peer(job: str, case: Path, out: Path) -> None:
    command = [sys.executable, Path(__file__).with_name("peers.py"), job, case / "model.onnx", case / "calib", out]
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
    if result.returncode != 0:
        raise RuntimeError(result.stderr.strip().splitlines()[-1])


def worst_snr(report: Any, key: str) -> float:
    return min(float(output[key]) for output in report["outputs"] if output[key] is not None)


def describe_run(report: Any) -> str:
    task = report["task"]
    placement = f"{report['partitions']} partitions, {len(report['fallback_nodes'])} nodes on the CPU"
    return f"{worst_snr(report, 'snr_deployed_db'):.1f} dB, {task['name']} {task['value']:.4g}, {placement}"


def on_htp(environment: str, case: Path, scratch: Path) -> None:
    backend = ["--target", "qnn-htp", "--runtime", environment]
    ours = quantscope("quantize", case, "-o", scratch / "ours.onnx", *backend)
    print(f"{case.name}: predicted {worst_snr(ours, 'snr_simulated_db'):.1f} dB; measured {describe_run(ours)}")
    write_with_peer("ort-qnn", case, scratch / "peer.onnx")
    print(f"{case.name}: the peer has {describe_run(quantscope('compare', case, scratch / 'peer.onnx', *backend))}")


def snr_on_openvino(case: Path, compiled: Any, samples: list[Sample]) -> float:
    """Of the worst output."""
    reference = ort.InferenceSession(case / "model.onnx")
    powers = np.zeros((len(reference.get_outputs()), 2))
    for sample in samples:
        for index, (exact, actual) in enumerate(
            zip(reference.run(None, sample), compiled(sample).to_tuple(), strict=True)
        ):
            powers[index] += (exact.astype(float) ** 2).sum(), ((exact.astype(float) - actual) ** 2).sum()
    return float(10 * np.log10(np.min(powers[:, 0] / np.maximum(powers[:, 1], 1e-30))))


def fastest_runs(models: list[Any], sample: Sample) -> list[float]:
    """The models take turns, so that the machine's load is the same for all."""
    requests = [model.create_infer_request() for model in models]
    fastest = [float("inf")] * len(models)
    for _ in range(TIMED_ROUNDS):
        for index, request in enumerate(requests):
            start = time.perf_counter()
            request.infer(sample)
            fastest[index] = min(fastest[index], time.perf_counter() - start)
    return fastest


def on_openvino(case: Path, scratch: Path) -> None:
    import openvino

    report = quantscope("quantize", case, "-o", scratch / "ours.onnx", "--target", "openvino")
    write_with_peer("nncf", case, scratch / "peer.onnx")
    settings = {"INFERENCE_NUM_THREADS": "1", "INFERENCE_PRECISION_HINT": "f32", "ENABLE_CPU_PINNING": "NO"}
    files = [scratch / "ours.onnx", scratch / "peer.onnx", case / "model.onnx"]
    ours, peer, floats = (openvino.Core().compile_model(file, "CPU", settings) for file in files)
    samples = list(samples_in(case / "eval"))
    our_time, peer_time, float_time = fastest_runs([ours, peer, floats], samples[0])
    print(
        f"{case.name}: predicted {worst_snr(report, 'snr_simulated_db'):.1f} dB, "
        f"measured {snr_on_openvino(case, ours, samples):.1f}, NNCF {snr_on_openvino(case, peer, samples):.1f}; "
        f"latency {our_time / peer_time:.2f} of NNCF's and {our_time / float_time:.2f} of float"
    )


def main(vendor: str, *arguments: str) -> None:
    for case in map(Path, arguments[1:] if vendor == "htp" else arguments):
        with tempfile.TemporaryDirectory() as scratch:
            try:
                if vendor == "htp":
                    on_htp(arguments[0], case, Path(scratch))
                else:
                    on_openvino(case, Path(scratch))
            except RuntimeError as error:
                print(f"{case.name}: {error}")
        sys.stdout.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
