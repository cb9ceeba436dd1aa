"""Writes texts as a table, which the programs tokenize."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ._errors import DataError
from ._items import LABEL_KEYS, Input, classes_in

NAME = "texts.jsonl"


class TextFile:
    def __init__(self, folder: Path) -> None:
        self.samples = 0
        self.bytes = 0
        self.is_cut = False
        self._path = folder / NAME

    def add(self, index: int, item: Any, limit: int) -> None:
        """Writes texts of the item until there are `limit` in all."""
        columns = _columns_of(item)
        if not columns:
            raise DataError("it holds no text, unlike the items before it")
        if len({len(cells) for cells in columns.values()}) > 1:
            raise DataError(f"its {' and '.join(columns)} differ in length")
        rows = [dict(zip(columns, cells, strict=True)) for cells in zip(*columns.values(), strict=True)]
        kept = rows[: limit - self.samples]
        with self._path.open("a") as file:
            self.bytes += file.write("".join(json.dumps(row) + "\n" for row in kept))
        self.samples += len(kept)
        self.is_cut = len(kept) < len(rows)

    def finish(self) -> None:
        """Each item is written as it comes."""


def is_text_to_tokenize(item: Any, inputs: Sequence[Input]) -> bool:
    """Not if the model takes strings, or if the text only lies beside the tokens that were made of it."""
    if isinstance(item, Mapping) and any(input.name in item for input in inputs):
        return False
    takes_tokens = any(input.type in ("int32", "int64") for input in inputs)
    return takes_tokens and all(input.type != "string" for input in inputs) and bool(_columns_of(item))


def _texts_in(value: Any) -> list[str]:
    if isinstance(value, str):
        return [value]
    return list(value) if isinstance(value, list | tuple) and all(isinstance(part, str) for part in value) else []


def _is_two_texts(item: Any) -> bool:
    """As a tuple, or as the two columns that a DataLoader makes of such tuples. A plain list of two is a batch."""
    if not isinstance(item, list | tuple) or len(item) != 2 or not all(map(_texts_in, item)):
        return False
    return isinstance(item, tuple) or not isinstance(item[0], str)


def _columns_of(item: Any) -> dict[str, Sequence[str | int]]:
    """Empty if the item holds no text."""
    if _is_two_texts(item):
        raise DataError(
            "it holds two texts, which may be a pair, or a text and the name of its class. "
            'Yield a dict, such as {"text": …, "text_pair": …} for a pair, and give a class as a number'
        )
    if _texts_in(item):
        item = {"text": item}
    elif isinstance(item, list | tuple) and len(item) == 2:
        item = {"text": item[0], "label": item[1]}
    elif not isinstance(item, Mapping):
        return {}
    columns: dict[str, Sequence[str | int]] = {key: texts for key in item if (texts := _texts_in(item[key]))}
    if columns.keys() <= set(LABEL_KEYS):
        return {}
    return columns | {key: classes for key in LABEL_KEYS if (classes := classes_in(item.get(key)))}
