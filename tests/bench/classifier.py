#!/usr/bin/env python3
"""Top-1 accuracy, agreement and SNR of a classifier, quantized by Quantscope and by its peers on the same photos.

PHOTOS holds pictures and labels.txt, whose lines are a file name and a class number. The peers run where
QUANTSCOPE_PYTHON_NNCF and QUANTSCOPE_PYTHON_QUARK name their Pythons. WORK keeps the results of the float model and
of the peers for the next run. Further options go to `quantscope-cli quantize`. Needs numpy, pillow and onnxruntime.
"""

import argparse
import hashlib
import os
import subprocess
import time
from pathlib import Path

import numpy as np
import onnxruntime as ort
from PIL import Image

SIDE = 224
CALIBRATION_PHOTOS = 128
PEERS = ("nncf", "quark")
HERE = Path(__file__).resolve().parent
CLI = os.environ.get("QUANTSCOPE_CLI", str(HERE.parents[1] / "build/bin/quantscope-cli"))


def numbers(text: str) -> list[float]:
    return [float(part) for part in text.split(",")]


def model_input(path: Path, options: argparse.Namespace) -> np.ndarray:
    picture = Image.open(path).convert("RGB")
    side = min(picture.size) * options.crop
    left, top = (picture.width - side) / 2, (picture.height - side) / 2
    picture = picture.resize((SIDE, SIDE), Image.Resampling.BILINEAR, (left, top, left + side, top + side))
    pixels = np.asarray(picture)[..., :: -1 if options.bgr else 1]
    return np.asarray((pixels - np.array(options.mean)) / np.array(options.std), np.float32).transpose(2, 0, 1)[None]


def scores_of(model: Path, inputs: list[np.ndarray], kept: Path) -> np.ndarray:
    if not kept.exists():
        session = ort.InferenceSession(model, providers=["CPUExecutionProvider"])
        np.save(kept, [session.run(None, {session.get_inputs()[0].name: x})[0].ravel() for x in inputs])
    return np.asarray(np.load(kept), np.float64)


def forget_scores_of_other_work(work: Path, model: Path, inputs: list[np.ndarray]) -> None:
    """Scores that an earlier run kept count only if they are for this model and these photos."""
    digest = hashlib.sha256(model.read_bytes())
    for pixels in inputs:
        digest.update(pixels.tobytes())
    stamp = work / f"{digest.hexdigest()}.stamp"
    if not stamp.exists():
        for stale in [*work.glob("*.stamp"), *(work / f"{tool}.npy" for tool in ("float", *PEERS))]:
            stale.unlink(missing_ok=True)
        stamp.touch()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    for name in ("photos", "model", "work"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--mean", type=numbers, default=[123.675, 116.28, 103.53])
    parser.add_argument("--std", type=numbers, default=[58.395, 57.12, 57.375])
    parser.add_argument("--crop", type=float, default=0.875)
    parser.add_argument("--bgr", action="store_true")
    options, recipe = parser.parse_known_args()

    ort.set_default_logger_severity(3)
    labels = dict(line.split() for line in (options.photos / "labels.txt").read_text().splitlines())
    truth = np.array([int(label) for label in labels.values()])
    inputs = [model_input(options.photos / name, options) for name in labels]
    work, calibration = options.work.resolve(), options.work.resolve() / "calibration"
    calibration.mkdir(parents=True, exist_ok=True)
    input_name = ort.InferenceSession(options.model).get_inputs()[0].name
    for index in range(CALIBRATION_PHOTOS):
        sample = {input_name: inputs[index * len(inputs) // CALIBRATION_PHOTOS]}
        np.savez(calibration / f"{index:03}.npz", allow_pickle=False, **sample)

    forget_scores_of_other_work(work, options.model, inputs)
    exact = scores_of(options.model, inputs, work / "float.npy")
    print(f"float: top-1 {np.mean(exact.argmax(1) == truth):.1%}", flush=True)
    model = options.model.resolve()
    commands = {
        tool: [python, HERE / "peers.py", tool, model, calibration]
        for tool in PEERS
        if (python := os.environ.get(f"QUANTSCOPE_PYTHON_{tool.upper()}"))
    }
    samples = ["--data", calibration, "--samples", CALIBRATION_PHOTOS, "--eval-samples", 1]
    commands["quantscope"] = [CLI, "quantize", model, *samples, *recipe, "--no-cache", "-o"]
    (work / "quantscope.npy").unlink(missing_ok=True)
    for tool, command in commands.items():
        quantized, kept, start = work / f"{tool}.onnx", work / f"{tool}.npy", time.perf_counter()
        if not kept.exists():
            result = subprocess.run([*map(str, command), quantized], capture_output=True, cwd=work, check=False)
            if result.returncode != 0:
                print(f"{tool} failed: {result.stderr.decode()[-300:]}", flush=True)
                continue
        seconds = time.perf_counter() - start
        scores = scores_of(quantized, inputs, kept)
        print(
            f"{tool}: top-1 {np.mean(scores.argmax(1) == truth):.1%},"
            f" agreement {np.mean(scores.argmax(1) == exact.argmax(1)):.1%},"
            f" SNR {10 * np.log10((exact**2).sum() / ((scores - exact) ** 2).sum()):.1f} dB, {seconds:.0f} s",
            flush=True,
        )


if __name__ == "__main__":
    main()
