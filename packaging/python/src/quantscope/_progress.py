"""Says how far the work is."""

import importlib
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

SECONDS_BETWEEN_UPDATES = 0.1


class Progress(NamedTuple):
    """One step of the work. `total` is 0 for a stage whose steps are not known beforehand."""

    stage: str
    done: int
    total: int

    def __str__(self) -> str:
        if self.total:
            return f"{self.stage} {self.done}/{self.total}"
        return f"{self.stage} {self.done}" if self.done else self.stage


Listener = Callable[[Progress], object]


class _TerminalLine:
    def __init__(self) -> None:
        self._width = 0

    def write(self, text: str) -> None:
        print(text.ljust(self._width), end="\r", file=sys.stderr, flush=True)
        self._width = len(text)


class _NotebookLine:
    """One output that is replaced. Text on a stream would be saved with the notebook, one line for each step."""

    def __init__(self) -> None:
        self._output = importlib.import_module("IPython.display").DisplayHandle()
        self._is_shown = False

    def write(self, text: str) -> None:
        put = self._output.update if self._is_shown else self._output.display
        put({"text/plain": text}, raw=True)
        self._is_shown = True


class _Display:
    """One changing line in a terminal or a notebook, and a line for each stage in a log."""

    def __init__(self) -> None:
        self._line: _TerminalLine | _NotebookLine | None = None
        if sys.stderr.isatty():
            self._line = _TerminalLine()
        elif "ipykernel" in sys.modules:
            self._line = _NotebookLine()
        self._stage = ""
        self._shown_at = 0.0

    def show(self, progress: Progress) -> None:
        is_new = progress.stage != self._stage
        self._stage = progress.stage
        if self._line and (is_new or time.monotonic() - self._shown_at > SECONDS_BETWEEN_UPDATES):
            self._line.write(str(progress))
            self._shown_at = time.monotonic()
        elif is_new:
            print(progress.stage, file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._line and self._stage:
            self._line.write("")


@contextmanager
def listening(choice: object) -> Iterator[Listener]:
    """The listener that the keyword `progress` asks for."""
    if callable(choice):
        yield choice
    elif choice is True:
        display = _Display()
        try:
            yield display.show
        finally:
            display.clear()
    elif choice is False or choice is None:
        yield lambda _: None
    else:
        raise TypeError(f"progress must be True, False or a function, not {choice!r}")
