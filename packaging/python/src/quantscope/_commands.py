"""The functions that users call."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ._arguments import argument, arguments_for, path_of
from ._cli import run_cli
from ._errors import UsageError, warn
from ._job import inputs_to_feed, is_path, prepare, scratch_folder
from ._options import (
    AnalyzeOptions,
    CompareOptions,
    Data,
    ExportOptions,
    FilePath,
    OpenOptions,
    QuantizeOptions,
    SampleOptions,
    TuneOptions,
)
from ._process import Process
from ._programs import find_window
from ._progress import listening
from ._result import Result
from ._samples import write_samples
from ._window import Window

if TYPE_CHECKING:
    from typing_extensions import Unpack

# A program that refuses its options, or finds no display, has ended by then.
SECONDS_TO_START = 1.0


def quantize(model: FilePath, output: FilePath, **options: Unpack[QuantizeOptions]) -> Result:
    """Writes a quantized model to `output`, after checking and measuring it.

    `data` is a path, an iterable of arrays, tensors, tuples, dicts or texts, or a CalibrationDataReader. `metric` is
    a function from a model's path to a number. Most other keywords are options of `quantscope-cli quantize`.
    """
    return _run("quantize", QuantizeOptions, model, [_output(output)], options)


def analyze(model: FilePath, **options: Unpack[AnalyzeOptions]) -> Result:
    """Measures what quantizing does to every tensor and output, and writes no model."""
    return _run("analyze", AnalyzeOptions, model, [], options)


def tune(model: FilePath, output: FilePath | None = None, **options: Unpack[TuneOptions]) -> Result:
    """Finds the marks that meet a `goal` at the least cost, or that make the most of a budget such as `max_size`."""
    return _run("tune", TuneOptions, model, [] if output is None else [_output(output)], options)


def compare(model: FilePath, quantized: FilePath, **options: Unpack[CompareOptions]) -> Result:
    """Analyzes a quantized model from any tool against its float original."""
    return _run("compare", CompareOptions, model, [str(path_of("quantized", quantized))], options)


def export(model: FilePath, output: FilePath, *, format: str, **options: Unpack[ExportOptions]) -> Result:
    """Writes overrides in the `format` of another tool: full encodings with `data`, and precisions only without."""
    return _run("export", ExportOptions, model, [_output(output), argument("format", format)], options)


def open(model: FilePath, **options: Unpack[OpenOptions]) -> Window:
    """Shows a model or a project in the window, and returns while the window stays open."""
    path, program = path_of("model", model), find_window()
    # The window would only show a dialog, which a script does not see.
    if not path.is_file():
        raise UsageError(f"There is no file {path}")
    with ExitStack() as cleanup:
        with listening(options.get("progress", True)) as listener:
            job = prepare("open", OpenOptions, path, options, listener, cleanup)
        process = Process([program, path, *job.arguments], job.scratch, job.metric, is_detached=True)
        window = Window(process, cleanup.pop_all())
    window.wait(SECONDS_TO_START)
    return window


def save_samples(model: FilePath, folder: FilePath, *, data: Data, **options: Unpack[SampleOptions]) -> Path:
    """Writes an iterable's samples into a new or empty folder. Gives the path that `data` or `--data` then takes."""
    arguments_for("save_samples", SampleOptions, options)
    path, destination = path_of("model", model), path_of("folder", folder)
    if is_path(data):
        raise UsageError("data is a path already, so there is nothing to save")
    if destination.exists() and any(destination.iterdir()):
        raise UsageError(f"{destination} is not empty, and its files would be taken for samples too")
    with ExitStack() as cleanup, listening(options.get("progress", True)) as listener:
        inputs = inputs_to_feed(path, options, scratch_folder(cleanup))
        destination.parent.mkdir(parents=True, exist_ok=True)
        # An iterable that fails halfway must not leave what looks like a whole set.
        staged = scratch_folder(cleanup, destination.parent) / "samples"
        staged.mkdir()
        written = write_samples("data", staged, inputs, {**options, "data": data}, listener)
        staged.replace(destination)
    return destination / written.relative_to(staged)


def _output(path: FilePath) -> str:
    return argument("output", path_of("output", path))


def _run(command: str, known: type, model: FilePath, own: Sequence[str], options: Mapping[str, Any]) -> Result:
    path = path_of("model", model)
    with ExitStack() as cleanup, listening(options.get("progress", True)) as listener:
        job = prepare(command, known, path, options, listener, cleanup)
        arguments = [command, str(path), *own, *job.arguments, "--json-progress"]
        result, missed_goal = run_cli(arguments, job.scratch, listener, job.metric)
    for warning in result.warnings:
        warn(warning)
    if missed_goal:
        raise missed_goal
    return result
