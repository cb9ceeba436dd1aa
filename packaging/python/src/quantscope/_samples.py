"""Streams an iterable into a folder, one item at a time. The programs read their samples many times over."""

import itertools
import numbers
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from . import _text_file
from ._array_files import ArrayFiles
from ._errors import DataError, UsageError, warn
from ._items import Input, items_of
from ._progress import Listener, Progress

# Where reading stops if no limit is given, since an iterable may never end.
USUAL_SAMPLES = 512
USUAL_BYTES = 2_000_000_000
MOST_HELD_OUT = 32


def write_samples(
    name: str, folder: Path, inputs: Sequence[Input], options: Mapping[str, Any], listener: Listener
) -> Path:
    """Writes what the keyword `name` holds, and gives the path for the option of that name."""
    limit, is_limit_given = _limit_in(options), options.get("limit") is not None
    items = items_of(options[name])
    first = list(itertools.islice(items, 1))
    if not first:
        raise DataError(f"{name} yields nothing. A generator or a CalibrationDataReader can be read only once")
    is_text = _text_file.is_text_to_tokenize(first[0], inputs)
    files = _text_file.TextFile(folder) if is_text else ArrayFiles(folder, inputs)

    for index, item in enumerate(itertools.chain(first, items)):
        if files.samples >= limit or (files.bytes >= USUAL_BYTES and not is_limit_given):
            files.is_cut = True
            break
        try:
            files.add(index, item, limit)
        except DataError as error:
            raise DataError(f"{name}[{index}]: {error}") from error.__cause__
        listener(Progress(f"Reading {name}", files.samples, 0))
        # Without a limit, one more item has to tell whether there is anything to warn of.
        if is_limit_given and files.samples >= limit:
            files.is_cut = True
            break

    files.finish()
    if not files.samples:
        raise DataError(f"{name} yields too few rows for one sample")
    if files.is_cut and not is_limit_given:
        warn(f"Only the first {files.samples} samples of {name} were read. Give limit=N to choose how many.")
    return folder / _text_file.NAME if is_text else folder


def _limit_in(options: Mapping[str, Any]) -> int:
    limit = options.get("limit")
    if limit is None:
        return max(USUAL_SAMPLES, int(options.get("samples") or 0) + int(options.get("eval_samples") or MOST_HELD_OUT))
    if not isinstance(limit, numbers.Integral) or isinstance(limit, bool) or int(limit) < 1:
        raise UsageError(f"limit must be a whole number from 1 up, not {limit!r}")
    return int(limit)


def named_as_items(text: str, scratch: Path) -> str:
    """Says data[3] for the temporary file of that item, which is gone by the time that anybody reads the text."""

    def item(match: re.Match[str]) -> str:
        return match[1] + "".join(f"[{int(number)}]" for number in match.groups()[1:] if number)

    files = rf"/(\d+)(?:_(\d+))?\.npz|/{re.escape(_text_file.NAME)}"
    return re.sub(rf"{re.escape(str(scratch))}/(data|eval)(?:{files})?", item, text)
