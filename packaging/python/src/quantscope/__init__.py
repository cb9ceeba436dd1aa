"""Quantizes ONNX models by driving the installed Quantscope programs. The manual is docs/python.md."""

from ._commands import analyze, compare, export, open, quantize, save_samples, tune
from ._errors import DataError, GoalMissed, ProgramsNotFound, QuantscopeError, QuantscopeWarning, UsageError
from ._progress import Progress
from ._result import Figure, Result
from ._window import Window

__version__ = "0.2.0"

__all__ = [
    "DataError",
    "Figure",
    "GoalMissed",
    "ProgramsNotFound",
    "Progress",
    "QuantscopeError",
    "QuantscopeWarning",
    "Result",
    "UsageError",
    "Window",
    "analyze",
    "compare",
    "export",
    "open",
    "quantize",
    "save_samples",
    "tune",
]
