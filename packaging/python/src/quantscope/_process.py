"""Runs one of the programs, and passes on what it says and asks meanwhile."""

import os
import selectors
import signal
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import IO

from ._errors import QuantscopeError, UsageError
from ._metric import MetricChannel

EXIT_USAGE = 2
SECONDS_BETWEEN_CHECKS = 0.2


class Process:
    def __init__(
        self,
        command: Sequence[str | Path],
        scratch: Path,
        metric: MetricChannel | None,
        *,
        stdout: IO[bytes] | int = subprocess.DEVNULL,
        is_detached: bool = False,
    ) -> None:
        """A detached program does not get the Ctrl-C of the terminal or the notebook."""
        self._name = Path(command[0]).name
        self._metric = metric
        self._child = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=subprocess.PIPE,
            # In the scratch folder, its temporary files are removed even if it crashes.
            env={**os.environ, "TMPDIR": str(scratch), **(metric.environment if metric else {})},
            pass_fds=[metric.descriptor] if metric else [],
            start_new_session=is_detached,
        )

    def follow(self, on_line: Callable[[str], None], on_question: Callable[[MetricChannel], None]) -> int:
        """Gives the exit code. Any exception, Ctrl-C included, stops the program before it passes."""
        try:
            self._listen(on_line, on_question)
        except BaseException:
            self.terminate()
            raise
        finally:
            self._wait()
        return self._child.returncode

    def terminate(self) -> None:
        """Not with SIGINT: the program may have had that from the terminal, and takes a second one as an order to
        end without removing its unfinished files."""
        self._child.terminate()

    def failure(self, cause: str) -> QuantscopeError:
        code = self._child.returncode
        if code < 0:
            ending = f"{self._name} was ended by signal {-code} ({signal.strsignal(-code)})."
            hint = " The system does that when it runs out of memory." if code == -signal.SIGKILL else ""
            return QuantscopeError(f"{ending}{hint}\n{cause}".strip(), code)
        kind = UsageError if code == EXIT_USAGE else QuantscopeError
        return kind(cause or f"{self._name} failed with the exit code {code}", code)

    def _listen(self, on_line: Callable[[str], None], on_question: Callable[[MetricChannel], None]) -> None:
        assert self._child.stderr
        unfinished = b""
        with selectors.DefaultSelector() as selector:
            selector.register(self._child.stderr, selectors.EVENT_READ)
            if self._metric:
                selector.register(self._metric.questions, selectors.EVENT_READ, self._metric)
            while True:
                # The stream may outlast the program, in a browser that the window has started.
                has_ended = self._child.poll() is not None
                ready = [key for key, _ in selector.select(0 if has_ended else SECONDS_BETWEEN_CHECKS)]
                if any(key.fileobj is self._child.stderr for key in ready):
                    if not (chunk := os.read(self._child.stderr.fileno(), 65536)):
                        return
                    *lines, unfinished = (unfinished + chunk).split(b"\n")
                    for line in lines:
                        on_line(line.decode(errors="replace"))
                elif has_ended:
                    return
                elif ready:
                    on_question(ready[0].data)

    def _wait(self) -> None:
        assert self._child.stderr
        # Or a program that still has something to say could wait for a reader for ever.
        self._child.stderr.close()
        try:
            self._child.wait()
        except BaseException:
            # A second Ctrl-C.
            self._child.kill()
            self._child.wait()
            raise


def cause_in(lines: Sequence[str]) -> str:
    """What a program has printed on stderr, without the words that are meant for a shell."""
    kept = [line for line in lines if line != "Run with --help for more information."]
    start = next((index for index, line in enumerate(kept) if line.startswith("error: ")), 0)
    return "\n".join(kept[start:]).removeprefix("error: ").strip()
