"""What the package raises and warns of."""

import inspect
import warnings

from ._result import Result


class QuantscopeError(Exception):
    """The message names the cause. `exit_code` is that of the program, or None if no program has failed."""

    def __init__(self, message: str, exit_code: int | None = None) -> None:
        super().__init__(message)
        self.exit_code = exit_code


class UsageError(QuantscopeError, ValueError):
    """An option has a value that it cannot take, or the options do not go together."""


class DataError(QuantscopeError, ValueError):
    """What an iterable yields cannot be made into samples for the model."""


class ProgramsNotFound(QuantscopeError):
    """The programs are not installed, or are too old for this package."""


class GoalMissed(QuantscopeError):
    """The work is done and its files are written, but `result` does not meet a goal."""

    def __init__(self, message: str, exit_code: int, result: Result) -> None:
        super().__init__(message, exit_code)
        self.result = result

    def __reduce__(self) -> tuple[object, ...]:
        """Lets it cross from a worker process to its pool."""
        return type(self), (str(self), self.exit_code, self.result)


class QuantscopeWarning(UserWarning):
    """Something that was asked for has no effect, or only a part of the data is used."""


def warn(message: str) -> None:
    """The warning points at the line that called the package."""
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, QuantscopeWarning, stacklevel=level)
