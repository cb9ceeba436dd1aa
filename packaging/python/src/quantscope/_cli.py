"""Runs the command line for its JSON."""

import json
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ._errors import DataError, GoalMissed
from ._items import Input
from ._metric import MetricChannel
from ._process import Process, cause_in
from ._programs import find_cli
from ._progress import Listener, Progress
from ._result import Result
from ._samples import named_as_items


def run_cli(
    arguments: Sequence[str], scratch: Path, listener: Listener, metric: MetricChannel | None = None
) -> tuple[Result, GoalMissed | None]:
    """Raises only if there is no result."""
    said: list[str] = []

    def on_line(line: str) -> None:
        if line.startswith('{"stage":'):
            listener(Progress(**json.loads(line)))
        else:
            said.append(line)

    with tempfile.TemporaryFile(dir=scratch) as stdout:
        process = Process([find_cli(), *arguments, "--json"], scratch, metric, stdout=stdout)
        exit_code = process.follow(on_line, MetricChannel.answer)
        stdout.seek(0)
        details = _with_items_named(json.load(stdout), scratch) if exit_code in (0, 1) and stdout.peek(1) else {}

    cause = details.get("error") or named_as_items(cause_in(said), scratch)
    if "error" in details and cause.startswith(("data[", "eval[")):
        raise DataError(cause, exit_code)
    if not details or "error" in details:
        raise process.failure(cause)
    result = Result(details)
    return result, GoalMissed(cause, exit_code, result) if exit_code != 0 else None


def inputs_of(model: Path, scratch: Path) -> list[Input]:
    described, _ = run_cli(["inspect", str(model)], scratch, lambda _: None)
    return [Input(input["name"], input["type"], input["shape"]) for input in described["inputs"]]


def _with_items_named(value: Any, scratch: Path) -> Any:
    if isinstance(value, dict):
        return {key: _with_items_named(item, scratch) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_items_named(item, scratch) for item in value]
    return named_as_items(value, scratch) if isinstance(value, str) and str(scratch) in value else value
