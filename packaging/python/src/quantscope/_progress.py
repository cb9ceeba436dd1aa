"""Says how far the work is."""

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


class _Display:
    """One changing line in a terminal or a notebook, and a line for each stage in a log."""

    def __init__(self) -> None:
        self._overwrites = sys.stderr.isatty() or "ipykernel" in sys.modules
        self._stage = ""
        self._shown_at = 0.0
        self._width = 0

    def show(self, progress: Progress) -> None:
        is_new = progress.stage != self._stage
        self._stage = progress.stage
        if self._overwrites and (is_new or time.monotonic() - self._shown_at > SECONDS_BETWEEN_UPDATES):
            self._overwrite(str(progress))
        elif is_new:
            print(progress.stage, file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._width:
            self._overwrite("")

    def _overwrite(self, line: str) -> None:
        # Notebooks know no escape code that clears a line.
        print(line.ljust(self._width), end="\r", file=sys.stderr, flush=True)
        self._width = len(line)
        self._shown_at = time.monotonic()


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
