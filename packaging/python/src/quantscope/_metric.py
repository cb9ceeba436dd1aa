"""Lets a program call a Python function as its metric. The function stays in this process, so nothing is pickled."""

import contextlib
import math
import os
import shlex
import socket
import sys
from pathlib import Path
from typing import SupportsFloat

from . import _metric_relay
from ._errors import QuantscopeError
from ._options import Metric

LONGEST_PATH = 65536


class MetricChannel:
    # Isolated, the relay starts quickly, and sees neither the user's modules nor those beside it.
    command = shlex.join([sys.executable, "-I", "-S", _metric_relay.__file__])

    def __init__(self, function: Metric) -> None:
        self._function = function
        self.questions, self._theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        # The program inherits this, and hands it on to the command.
        self.descriptor = self._theirs.fileno()
        self.environment = {_metric_relay.VARIABLE: str(self.descriptor)}

    def close(self) -> None:
        self.questions.close()
        self._theirs.close()

    def answer(self) -> None:
        """Calls the function for the question that waits. What the function raises passes through."""
        path, descriptors, _, _ = socket.recv_fds(self.questions, LONGEST_PATH, 1)
        line = ""
        with socket.socket(fileno=descriptors[0]) as asker:
            try:
                line = repr(_number_of(self._function(Path(os.fsdecode(path)))))
            finally:
                # A line ends the wait, even while workers that the function has forked hold the socket open.
                # The asker is gone if the user has cancelled the job in the window.
                with contextlib.suppress(ConnectionError):
                    asker.sendall(f"{line}\n".encode(), socket.MSG_NOSIGNAL)


def _number_of(value: object) -> float:
    if not isinstance(value, SupportsFloat):
        raise TypeError(f"The metric must return a number, but returned {value!r}")
    if not math.isfinite(number := float(value)):
        raise QuantscopeError(f"The metric must return a finite number, but returned {number}")
    return number
