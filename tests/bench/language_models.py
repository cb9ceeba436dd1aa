#!/usr/bin/env python3
"""Quantizes transformers from plain text and sound files, beside the peers, and has each result scored by its task.

Each CASE is a folder with model.onnx, and its tokenizer.json or preprocessor_config.json. It holds the calibration
samples twice: as arrays in calib/ for the peers, and as plain.txt or a folder plain/ of sound files for Quantscope.
JUDGE is a command that gets a case's folder and a quantized model, and prints its figures as one JSON object.

This Python needs numpy, onnx and onnxruntime. nncf and amd-quark take part if the variables that
tests/interop/install_consumers.sh prints are set. The cost is CPU time, as a ratio to loading the float model and
running it once on the samples, on one thread. Python's imports do not count.
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

from contest import Contender

HERE = Path(__file__).resolve().parent
CLI = HERE.parents[1] / "build/bin/quantscope-cli"
FOUR_BITS = ["--mode", "weight-only", "--weights", "int4"]


def own(name: str, command: str, case: Path, out: Path, *options: str) -> Contender:
    plain = case / "plain" if (case / "plain").is_dir() else case / "plain.txt"
    return Contender(name, [CLI, command, case / "model.onnx", "--data", plain, "-o", out, "--no-cache", *options])


def peer(job: str, case: Path, out: Path) -> list[Contender]:
    """Nothing if it is not installed."""
    python = os.environ.get(f"QUANTSCOPE_PYTHON_{job.upper()}") if job in ("nncf", "quark") else sys.executable
    files = [case / "model.onnx", case / "calib", out]
    return [Contender(job, [python, HERE / "peers.py", job, *files], ("seconds",))] if python else []


def report(case: Path, contenders: list[Contender], out: Path, judge: str) -> None:
    floor = peer("floor-serial", case, out)[0]
    floor.run()
    print(f"\n## {case.name}: the float pass takes {floor.runs[0].cpu_seconds:.1f} s of CPU time\n", flush=True)
    for contender in contenders:
        contender.run()
        if contender.failure:
            print(f"{contender.name} failed: {contender.failure}", flush=True)
            continue
        run = contender.runs[0]
        cost = {"seconds": run.seconds, "cost": run.cpu_seconds / floor.runs[0].cpu_seconds, "peak_mb": run.resident_mb}
        judged = subprocess.run([*shlex.split(judge), case, out], capture_output=True, text=True, check=False)
        figures = judged.stdout.strip() or f"not scored: {judged.stderr.strip()[-120:]}"
        print(contender.name, json.dumps({key: round(value, 1) for key, value in cost.items()}), figures, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="+", type=lambda text: Path(text).resolve(), metavar="CASE")
    parser.add_argument("--judge", required=True)
    parser.add_argument("--work", type=Path, required=True, help="a folder for the quantized models")
    parser.add_argument("--peers", default="ort-dynamic,nncf,quark", help="those to run, with commas")
    parser.add_argument("--sizes", default="", help="in place of 8 bits: tune 4 bits for these sizes, with commas")
    parser.add_argument("--beside", help="a command to run at the end, such as a script that scores llama.cpp")
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    for case in arguments.cases:
        out = arguments.work.resolve() / f"{case.name}.onnx"
        contenders = [
            own(f"quantscope at {size}", "tune", case, out, *FOUR_BITS, "--effort", "best", "--max-size", size)
            for size in filter(None, arguments.sizes.split(","))
        ]
        if not contenders:
            contenders = [one for job in filter(None, arguments.peers.split(",")) for one in peer(job, case, out)]
            contenders.append(own("quantscope", "quantize", case, out))
        report(case, contenders, out, arguments.judge)
    if arguments.beside:
        subprocess.run(shlex.split(arguments.beside), check=True)


if __name__ == "__main__":
    main()
