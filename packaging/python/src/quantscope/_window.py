"""Looks after a window while it is open."""

import atexit
import sys
import threading
import traceback
from collections import deque
from contextlib import ExitStack

from ._metric import MetricChannel
from ._process import Process, cause_in

LINES_KEPT = 50


class Window:
    """A window that `quantscope.open` has started. Python does not exit before it is closed."""

    def __init__(self, process: Process, cleanup: ExitStack) -> None:
        self._process = process
        self._cleanup = cleanup
        self._said: deque[str] = deque(maxlen=LINES_KEPT)
        self._failure: BaseException | None = None
        self._was_closed_here = False
        self._has_ended = threading.Event()
        # The window reads its samples again for every analysis, so they have to outlast the script's last line.
        atexit.register(self._wait_at_exit)
        threading.Thread(target=self._follow, name="quantscope-window", daemon=True).start()

    @property
    def is_open(self) -> bool:
        return not self._has_ended.is_set()

    def wait(self, timeout: float | None = None) -> None:
        """Returns when the window is closed, or after `timeout` seconds. Ctrl-C closes the window.

        Once it is closed, this raises what the metric has raised, or else the cause if the program has failed.
        """
        self._wait(timeout)
        if not self.is_open and self._failure:
            raise self._failure

    def close(self) -> None:
        """Ends the program without asking to save, and removes the samples that were written for it."""
        self._was_closed_here = True
        self._process.terminate()
        self._has_ended.wait()

    def __repr__(self) -> str:
        return f"<quantscope.Window, {'open' if self.is_open else 'closed'}>"

    def _wait(self, timeout: float | None) -> None:
        try:
            self._has_ended.wait(timeout)
        except KeyboardInterrupt:
            self.close()
            raise

    def _wait_at_exit(self) -> None:
        self._wait(None)

    def _follow(self) -> None:
        try:
            with self._cleanup:
                exit_code = self._process.follow(self._pass_on, self._answer)
            if exit_code != 0 and not self._was_closed_here and not self._failure:
                self._failure = self._process.failure(cause_in(list(self._said)))
        finally:
            atexit.unregister(self._wait_at_exit)
            self._has_ended.set()

    def _pass_on(self, line: str) -> None:
        self._said.append(line)
        print(line, file=sys.stderr)

    def _answer(self, metric: MetricChannel) -> None:
        """A failing metric fails one analysis, and must not take the user's work in the window with it."""
        try:
            metric.answer()
        except Exception as error:
            traceback.print_exc()
            self._failure = self._failure or error
