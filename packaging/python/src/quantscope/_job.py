"""Gets ready what one call needs: its arguments, its samples on disk, and the way back to its metric."""

import os
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from ._arguments import argument, arguments_for, path_of
from ._cli import inputs_of
from ._errors import UsageError
from ._items import Input
from ._metric import MetricChannel
from ._progress import Listener
from ._samples import write_samples


class Job(NamedTuple):
    arguments: list[str]
    scratch: Path
    metric: MetricChannel | None


def prepare(
    function: str, known: type, model: Path, options: Mapping[str, Any], listener: Listener, cleanup: ExitStack
) -> Job:
    """`known` is the TypedDict of the function's keywords. `cleanup` gets all that has to be removed afterwards."""
    arguments = arguments_for(function, known, options)
    metric = _metric_in(options)
    if metric:
        cleanup.callback(metric.close)
        arguments.append(argument("metric_command", metric.command))
    scratch = scratch_folder(cleanup)
    return Job(arguments + _sample_arguments(model, options, scratch, listener), scratch, metric)


def scratch_folder(cleanup: ExitStack, parent: Path | None = None) -> Path:
    return Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="quantscope-", dir=parent)))


def inputs_to_feed(model: Path, options: Mapping[str, Any], scratch: Path) -> list[Input]:
    """Those that no option fills."""
    for name in ("input", "carry"):
        if not isinstance(options.get(name) or {}, Mapping):
            raise TypeError(f"{name} must be a dict, not {options[name]!r}")
    filled = {*(options.get("input") or {}), *(options.get("carry") or {}).values()}
    inputs = [input for input in inputs_of(model, scratch) if input.name not in filled]
    if not inputs:
        raise UsageError("The model has no inputs for samples to fill")
    return inputs


def is_path(data: object) -> bool:
    return isinstance(data, str | os.PathLike)


def _metric_in(options: Mapping[str, Any]) -> MetricChannel | None:
    function = options.get("metric")
    if function is None:
        return None
    if not callable(function):
        raise TypeError(f"metric must be a function, not {function!r}. Name a built-in figure in a goal instead")
    if options.get("metric_command") is not None:
        raise UsageError("Give either metric or metric_command")
    return MetricChannel(function)


def _sample_arguments(model: Path, options: Mapping[str, Any], scratch: Path, listener: Listener) -> list[str]:
    given = [name for name in ("data", "eval") if options.get(name) is not None]
    paths = {name: path_of(name, options[name]) for name in given if is_path(options[name])}
    iterables = [name for name in given if name not in paths]
    if options.get("limit") is not None and not iterables:
        raise UsageError("limit applies only to an iterable. To use fewer of the samples at a path, give samples=N")
    inputs = inputs_to_feed(model, options, scratch) if iterables else []
    for name in iterables:
        (scratch / name).mkdir()
        paths[name] = write_samples(name, scratch / name, inputs, options, listener)
    return [argument(name, path) for name, path in paths.items()]
