#!/usr/bin/env python3
"""Top-1 accuracy of a classifier and its quantized versions, without any of Quantscope's code.

PHOTOS holds pictures and labels.txt, whose lines are a file name and a class number.
Needs numpy, pillow and onnxruntime.
"""

import argparse
from pathlib import Path

import numpy as np
import onnxruntime as ort
from numpy.typing import NDArray
from PIL import Image

SIDE = 224


def numbers(text: str) -> list[float]:
    return [float(part) for part in text.split(",")]


def model_input(path: Path, options: argparse.Namespace) -> NDArray[np.float32]:
    picture = Image.open(path).convert("RGB")
    side = min(picture.size) * options.crop
    left, top = (picture.width - side) / 2, (picture.height - side) / 2
    picture = picture.resize((SIDE, SIDE), Image.Resampling.BILINEAR, (left, top, left + side, top + side))
    pixels = np.asarray(picture)[..., :: -1 if options.bgr else 1]
    return np.asarray((pixels - np.array(options.mean)) / np.array(options.std), np.float32).transpose(2, 0, 1)[None]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path)
    parser.add_argument("models", type=Path, nargs="+", help="the float model, then quantized ones")
    parser.add_argument("--mean", type=numbers, default=[123.675, 116.28, 103.53])
    parser.add_argument("--std", type=numbers, default=[58.395, 57.12, 57.375])
    parser.add_argument("--crop", type=float, default=0.875)
    parser.add_argument("--bgr", action="store_true")
    options = parser.parse_args()

    ort.set_default_logger_severity(3)
    labels = dict(line.split() for line in (options.photos / "labels.txt").read_text().splitlines())
    truth = np.array([int(label) for label in labels.values()])
    inputs = [model_input(options.photos / name, options) for name in labels]
    answers = []
    for model in options.models:
        session = ort.InferenceSession(model, providers=["CPUExecutionProvider"])
        answers.append(np.array([session.run(None, {session.get_inputs()[0].name: x})[0].argmax() for x in inputs]))
        accuracy, agreement = np.mean(answers[-1] == truth), np.mean(answers[-1] == answers[0])
        print(f"{model}: top-1 {accuracy:.1%}, agrees with float on {agreement:.1%}")


if __name__ == "__main__":
    main()
