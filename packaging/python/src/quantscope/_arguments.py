"""Spells keywords as command-line arguments. The programs judge their values."""

import difflib
import importlib.util
import numbers
import os
import sysconfig
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, get_type_hints

import numpy as np

from ._errors import UsageError

# A list gives these once for each of its items. For any other option, it is a list of numbers.
REPEATABLE = {"marks", "goal", "task", "override", "method", "no_method", "unprotect", "text_column", "statistics"}
# What stands between the key and the value of a mapping.
JOINERS = {"marks": "=", "task": "=", "shape": "=", "range": "=", "input": "=", "carry": "=", "override": ":"}
OPPOSITES = {"per_channel": "per_tensor", "per_tensor": "per_channel"}
# The package acts on these itself.
OWN = {"data", "eval", "limit", "metric", "progress"}


def arguments_for(function: str, known: type, options: Mapping[str, Any]) -> list[str]:
    """`known` is the TypedDict of the keywords that the function takes."""
    types = get_type_hints(known)
    arguments = []
    for name, value in options.items():
        if name not in types:
            close = difflib.get_close_matches(name, types, n=1)
            hint = f". Did you mean '{close[0]}'?" if close else ""
            raise TypeError(f"{function}() got an unexpected keyword argument '{name}'{hint}")
        if value is None or name in OWN:
            continue
        if types[name] is bool:
            arguments += _switch(name, value)
        elif name == "runtime" and isinstance(value, bool):
            arguments += [argument(name, _own_site_packages())] if value else []
        else:
            arguments += [argument(name, text) for text in _values(name, value)]
    return arguments


def argument(name: str, value: object) -> str:
    """In one word with its option, a value may start with a dash."""
    if not (text := _text(name, value)):
        raise UsageError(f"{name} is empty")
    return f"{_flag(name)}={text}"


def path_of(name: str, value: object) -> Path:
    """Absolute, so that it cannot be taken for an option or a command."""
    if not isinstance(value, str | os.PathLike):
        raise TypeError(f"{name} must be the path of a file, not {type(value).__name__}")
    if not os.fspath(value):
        raise UsageError(f"{name} is empty")
    return Path(os.path.expanduser(value)).absolute()


def _flag(name: str) -> str:
    return "--mark" if name == "marks" else "--" + name.replace("_", "-")


def _switch(name: str, value: object) -> list[str]:
    if not isinstance(value, bool | np.bool_):
        raise TypeError(f"{name} must be True or False, not {value!r}")
    if value:
        return [_flag(name)]
    return [_flag(OPPOSITES[name])] if name in OPPOSITES else []


def _values(name: str, value: Any) -> Iterator[str]:
    if isinstance(value, Mapping) and name in JOINERS:
        for key, item in value.items():
            # A bool is a value like any other for a model's input.
            text = str(int(item)) if name == "input" and isinstance(item, bool) else _text(name, item)
            yield f"{key}{JOINERS[name]}{text}"
    elif name in REPEATABLE and _is_list(value):
        yield from (_text(name, item) for item in value)
    else:
        yield _text(name, value)


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.ndim == 1)


def _text(name: str, value: Any) -> str:
    if isinstance(value, str | os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, numbers.Real) and not isinstance(value, bool):
        return str(value)
    if _is_list(value) and all(isinstance(item, numbers.Real) for item in value):
        return ("x" if name in ("shape", "size", "window_size") else ",").join(_text(name, item) for item in value)
    raise TypeError(f"{name} cannot take {value!r}")


def _own_site_packages() -> str:
    """The one from which this interpreter would import ONNX Runtime. Looking for the package does not import it."""
    found = importlib.util.find_spec("onnxruntime")
    return str(Path(found.origin).parents[1]) if found and found.origin else sysconfig.get_path("platlib")
