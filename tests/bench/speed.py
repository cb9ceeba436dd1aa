#!/usr/bin/env python3
"""Runs the floor, the peers and Quantscope in turn on the same work, and prints median ratios and peak memory.

MODELS holds resnet50, mobilenetv2 and densenet121 from export_models.py. This Python needs numpy, onnx and onnxruntime.
--slow names further folders like those, each with a model that gets slower in integers.
nncf, amd-quark and aimet-onnx take part if the variables that tests/interop/install_consumers.sh prints are set.
Machines are noisy, so compare only figures of one run.
"""

import argparse
import json
import os
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import median

import numpy as np
import onnxruntime as ort
from contest import Contender, hold, show
from synthetic import write_convolutions, write_residual_stack

HERE = Path(__file__).resolve().parent
BUILD = HERE.parents[1] / "build"
EXAMPLE = HERE.parents[1] / "resources/example"
FAST = ("--effort", "fast")


class Benchmark:
    def __init__(self, models: Path, work: Path, rounds: int, with_peers: bool, slow: list[Path]) -> None:
        self.models, self.work, self.rounds, self.with_peers = models, work, rounds, with_peers
        self.slow = [EXAMPLE, *slow]
        self.model = models / "resnet50/model.onnx"
        self.out = work / "out.onnx"

    def samples(self, count: int) -> Path:
        """The photos' arrays, repeated as often as needed."""
        folder = self.work / f"samples-{count}"
        files = sorted(self.model.parent.glob("*/*.npz"), key=lambda file: file.name)
        folder.mkdir(exist_ok=True)
        for index in range(count):
            shutil.copyfile(files[index % len(files)], folder / f"{index:04}.npz")
        return folder

    def peer(self, job: str, samples: Path, other: Path | None = None, model: Path | None = None) -> list[Contender]:
        """Nothing if it is not installed."""
        uses_runtime = job == "floor" or job.startswith("ort-")
        python = sys.executable if uses_runtime else os.environ.get(f"QUANTSCOPE_PYTHON_{job.upper()}")
        if not python or not (self.with_peers or job == "floor"):
            return []
        files = [model or self.model, samples, other or self.out]
        return [Contender(job, [python, HERE / "peers.py", job, *files], ("seconds",))]

    @staticmethod
    def own(name: str, *arguments: str | Path) -> Contender:
        return Contender(name, [BUILD / "bin/quantscope-cli", *arguments, "--quiet"])

    def quantizing(self, name: str, samples: Path, *options: str | Path, model: Path | None = None) -> Contender:
        return self.own(name, "quantize", model or self.model, "--data", samples, "-o", self.out, *options)

    def calibrate(self) -> None:
        samples = self.samples(64)
        contenders = self.peer("floor", samples)
        for method in ("minmax", "percentile", "entropy", "mse"):
            contenders.append(self.quantizing(method, samples, *FAST, "--calibration", method, "--no-cache"))
        all_64: list[str | Path] = ["--calibration", "minmax", "--eval", self.samples(2), "--no-cache"]
        contenders.append(self.quantizing("minmax on all 64, checked on 2 more", samples, *FAST, *all_64))
        contenders.append(self.quantizing("default effort", samples, "--no-cache"))
        cached = self.quantizing("default effort, cached", samples)
        subprocess.run(cached.command, check=True, capture_output=True)
        contenders.append(cached)
        for job in ("ort-minmax", "ort-percentile", "nncf", "quark", "aimet"):
            contenders += self.peer(job, samples)
        hold("Calibrate ResNet-50 on 64 samples and export", contenders, self.rounds)

    def layers(self) -> None:
        samples, quantized = self.samples(16), self.work / "peer.onnx"
        command: list[str | Path] = [sys.executable, HERE / "peers.py", "ort-minmax", self.model, samples, quantized]
        subprocess.run(command, check=True, capture_output=True)
        shown: list[str | Path] = ["--eval", samples, "--json", "--histograms"]
        analyzing = self.own("analyze, calibrated before", "analyze", self.model, "--data", samples, *FAST, *shown)
        subprocess.run(analyzing.command, check=True, capture_output=True)
        contenders = [
            *self.peer("ort-layers", samples, quantized),
            *self.peer("floor", samples),
            self.own("compare, on the same file", "compare", self.model, quantized, *shown),
            analyzing,
        ]
        hold("Per-layer SNR on 16 samples", contenders, self.rounds)

    def edit(self) -> None:
        (one_pass,), (both_passes,) = (self.peer("floor", self.samples(count)) for count in (16, 64 + 16))
        windows = []
        for effort in ("fast", "standard"):
            files = [self.model, self.samples(64), self.samples(16)]
            blocks = ("/layer1/layer1.0/*", "/layer2/layer2.1/*", "/layer4/layer4.0/*")
            timers = [f"{moment} behind {block}" for block in blocks for moment in ("layers", "verdict")]
            windows.append(Contender(effort, [BUILD / "tests/edit_bench", *files, effort, *blocks], (*timers, "undo")))
        hold("From a mark in the window to new figures on 16 samples", [one_pass, *windows, both_passes], self.rounds)
        first = [replace(window, timers=("first verdict", "first layers")) for window in windows]
        show("From opening the model to the first figures, with 64 and 16 samples", [both_passes, *first])

    def probes(self) -> None:
        """A plain analysis is timed too. It takes no probes, and so shows how the runtime's loading grows."""
        chains = [write_convolutions(self.work / f"chain-{count}", count, True, True) for count in (100, 600)]
        for job in ("analyze", "analyze --sensitivity", "tune --min-snr 45 --cost bitops"):
            command, *options = job.split()
            contenders = []
            for model in chains:
                data: list[str | Path] = ["--data", model.with_name("samples.npy"), *FAST, "--no-cache"]
                contenders.append(self.own(model.parent.name, command, model, *data, *options))
                # No recipe brings so long a chain to its floor, which makes the search a whole one.
                contenders[-1].exit_code = 1 if command == "tune" else 0
            hold(f"Six times the nodes: {job}", contenders, self.rounds)

    def fix(self) -> None:
        print("\n## The fix for a result that is slower than float, as ratios to the float model on one thread\n")
        print("| Model | Latency | Size | The fix | Latency with it | Size with it |\n|---|---|---|---|---|---|")
        for folder in self.slow:
            model = folder / "model.onnx"
            files = {name: self.work / f"{name}.onnx" for name in ("default", "fixed")}
            command: list[str | Path] = [BUILD / "bin/quantscope-cli", "quantize", model, "--data", folder / "calib"]
            told = json.loads(subprocess.check_output([*command, "-o", files["default"], "--json", "--quiet"]))
            fixes = [found["fix"] for found in told["findings"] if found["kind"] in ("slower", "float_islands")]
            if not fixes:
                print(f"| {folder.name} | It is not slower here. |")
                continue
            subprocess.check_output([*command, *shlex.split(fixes[0]["options"]), "-o", files["fixed"], "--quiet"])
            latency = latency_ratios(model, files, dict(np.load(min((folder / "calib").glob("*.npz")))), 1)
            cells = [
                f"{latency[name]} | {file.stat().st_size / model.stat().st_size:.2f}" for name, file in files.items()
            ]
            print(f"| {folder.name} | {cells[0]} | {fixes[0]['title']} | {cells[1]} |", flush=True)

    def growth(self) -> None:
        for effort in ("fast", "standard"):
            options = ("--effort", effort, "--no-cache")
            contenders = [self.quantizing(f"{count} samples", self.samples(count), *options) for count in (64, 640)]
            hold(f"Ten times the samples, effort {effort}", contenders, self.rounds)
            for subject, sizes in (("nodes", [(100, 128), (1000, 128)]), ("weights", [(16, 640), (16, 2024)])):
                contenders = []
                for layers, width in sizes:
                    write_residual_stack(folder := self.work / f"stack-{layers}-{width}", layers, width, 32)
                    name = f"{3 * layers} nodes, {4e-6 * layers * width**2:.0f} MB"
                    model = folder / "model.onnx"
                    contenders.append(self.quantizing(name, folder / "samples.npy", *options, model=model))
                hold(f"Ten times the {subject}, effort {effort}", contenders, self.rounds)

    def large(self) -> None:
        write_residual_stack(folder := self.work / "large", 48, 4096)
        model, samples = folder / "model.onnx", folder / "samples.npy"
        contenders = [
            Contender("open in the window", [BUILD / "bin/quantscope", model, "--screenshot", folder / "window.png"]),
            self.own("calibrate", "calibrate", model, "--data", samples, "--no-cache", "-o", folder / "all.qstats"),
            self.quantizing("calibrate, write, check and run", samples, "--no-cache", model=model),
        ]
        hold("A model of 3.2 GB, with 8 samples", contenders, self.rounds)
        shutil.rmtree(folder)

    def latency(self) -> None:
        print("\n## Latency of the result, as a ratio to the float model\n")
        print("| Model | Made by | One thread | All cores |\n|---|---|---|---|")
        samples = self.samples(64)
        for name in ("resnet50", "mobilenetv2", "densenet121"):
            model, files = self.models / name / "model.onnx", {}
            makers = [self.quantizing("Quantscope", samples, model=model)]
            for job in ("ort-minmax", "nncf", "quark", "aimet"):
                makers += self.peer(job, samples, model=model)
            for maker in makers:
                maker.run()
                if not maker.failure:
                    files[maker.name] = self.out.rename(self.work / f"{maker.name}.onnx")
            sample = dict(np.load(samples / "0000.npz"))
            one, every = (latency_ratios(model, files, sample, threads) for threads in (1, 0))
            for maker in makers:
                cells = f"failed: {maker.failure}" if maker.failure else f"{one[maker.name]} | {every[maker.name]}"
                print(f"| {name} | {maker.name} | {cells} |", flush=True)


def latency_ratios(model: Path, files: dict[str, Path], sample: dict[str, np.ndarray], threads: int) -> dict[str, str]:
    options = ort.SessionOptions()
    options.intra_op_num_threads = threads
    # Threads that spin after a run would slow the next session down.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    sessions = {name: ort.InferenceSession(file, options) for name, file in {"float": model, **files}.items()}
    times: dict[str, list[float]] = {name: [] for name in sessions}
    for _ in range(41):
        for name, session in sessions.items():
            start = time.perf_counter()
            session.run(None, sample)
            times[name].append(time.perf_counter() - start)
    return {name: f"{median(np.divide(times[name], times['float'])):.2f}" for name in files}


PARTS: dict[str, Callable[[Benchmark], None]] = {
    part.__name__: part
    for part in (
        Benchmark.calibrate,
        Benchmark.layers,
        Benchmark.edit,
        Benchmark.probes,
        Benchmark.fix,
        Benchmark.growth,
        Benchmark.large,
        Benchmark.latency,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", metavar="MODELS", type=Path)
    parser.add_argument("work", metavar="WORK", type=Path, help="a folder for about 5 GB of scratch files")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--slow", nargs="+", type=Path, default=[], metavar="FOLDER")
    parser.add_argument("--no-peers", action="store_true")
    arguments = parser.parse_args()
    work = arguments.work.resolve()
    shutil.rmtree(work / "cache", ignore_errors=True)
    work.mkdir(parents=True, exist_ok=True)
    os.environ |= {"QUANTSCOPE_CACHE": str(work / "cache"), "QT_QPA_PLATFORM": "offscreen"}
    print(f"{len(os.sched_getaffinity(0))} cores. The floor and the peers use ONNX Runtime {ort.__version__}.")
    benchmark = Benchmark(arguments.models.resolve(), work, arguments.rounds, not arguments.no_peers, arguments.slow)
    for name in arguments.only:
        PARTS[name](benchmark)


if __name__ == "__main__":
    main()
