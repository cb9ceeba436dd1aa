"""The command that stands in for a Python metric. It asks the caller's process, where the function lives."""

import os
import socket
import sys

VARIABLE = "QUANTSCOPE_METRIC_CHANNEL"


def main() -> None:
    if VARIABLE not in os.environ:
        sys.exit("This metric was a Python function. Give it to the package again, as metric=FUNCTION.")
    channel = socket.socket(fileno=int(os.environ[VARIABLE]))
    # Each question brings its own way back, since several may be asked at once.
    ours, theirs = socket.socketpair()
    with theirs:
        socket.send_fds(channel, [os.fsencode(sys.argv[1])], [theirs.fileno()])
    answer = ours.makefile(encoding="utf-8").readline()
    if not answer.strip():
        sys.exit("The Python function has failed, or its process has ended.")
    print(answer)


if __name__ == "__main__":
    main()
