"""Writes batches as a folder of .npz files, which the programs read."""

import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ._errors import warn
from ._items import Array, Batch, Input, batches_in


class ArrayFiles:
    def __init__(self, folder: Path, inputs: Sequence[Input]) -> None:
        self.samples = 0
        self.bytes = 0
        self.is_cut = False
        self._folder = folder
        self._inputs = inputs
        self._labels: list[int] | None = []
        self._fixed_rows = _fixed_rows_of(inputs)
        # Rows that do not yet fill the model's fixed batch.
        self._waiting: Batch | None = None
        self._rows_left_out = 0

    def add(self, index: int, item: Any, limit: int) -> None:
        """Writes samples of the item until there are `limit` in all."""
        batches = batches_in(item, self._inputs)
        for row, batch in enumerate(batches):
            if self.samples >= limit:
                self.is_cut = True
            elif filled := self._fill_fixed_batches(batch):
                name = f"{index:08}_{row:06}" if len(batches) > 1 else f"{index:08}"
                self._write(name, self._with_labelled_rows_apart(filled), limit - self.samples)

    def finish(self) -> None:
        if self._labels:
            # Labels under this name count only where they suit the model.
            (self._folder / "labels.txt").write_text("".join(f"{label}\n" for label in self._labels))
        if self._waiting and not self.is_cut:
            self._rows_left_out += _rows_in(self._waiting)
        if self._rows_left_out:
            warn(
                f"The model takes batches of {self._fixed_rows} rows. "
                f"Rows that fill no such batch were left out: {self._rows_left_out}."
            )

    def _write(self, name: str, batch: Batch, most: int) -> None:
        counts = {_samples_in(batch.arrays[input.name], input) for input in self._inputs}
        count = counts.pop() if len(counts) == 1 else 1
        has_labels = batch.labels is not None and len(batch.labels) == count * self._fixed_rows
        if count > most:
            arrays = {key: array[: len(array) // count * most] for key, array in batch.arrays.items()}
            batch = Batch(arrays, batch.labels and batch.labels[: most * self._fixed_rows])
            count, self.is_cut = most, True
        if count == 0:
            return
        _save(self._folder / f"{name}.npz", batch.arrays)
        self.samples += count
        self.bytes += sum(array.nbytes for array in batch.arrays.values())
        if has_labels and self._labels is not None:
            self._labels += batch.labels or []
        else:
            self._labels = None

    def _with_labelled_rows_apart(self, batch: Batch) -> Batch:
        """A label for each row shows that the first axis is a batch, even where its name does not."""
        rows = len(batch.labels or [])
        for input in self._inputs:
            array, shape = batch.arrays[input.name], input.shape
            if not shape or _is_batch_axis(shape[0]) or array.ndim != len(shape) or len(array) != rows:
                return batch
        return Batch({name: array[:, np.newaxis] for name, array in batch.arrays.items()}, batch.labels)

    def _fill_fixed_batches(self, batch: Batch) -> Batch | None:
        """A loader's batches need not be the model's, and its last one is often short."""
        if self._fixed_rows == 1 or not (rows := self._as_rows(batch)):
            return batch
        if self._waiting:
            rows = self._after_waiting(self._waiting, rows)
        end = _rows_in(rows) - _rows_in(rows) % self._fixed_rows
        # A copy, since an iterable may fill the same buffer again.
        rest = {name: array[end:].copy() for name, array in rows.arrays.items()}
        self._waiting = Batch(rest, rows.labels and rows.labels[end:]) if end < _rows_in(rows) else None
        full = Batch({name: array[:end] for name, array in rows.arrays.items()}, rows.labels and rows.labels[:end])
        return full if end else None

    def _as_rows(self, batch: Batch) -> Batch | None:
        """With the model's number of axes, and as many rows for each input. None if it is of another form."""
        arrays = {}
        for input in self._inputs:
            array, axes = batch.arrays[input.name], len(input.shape or [])
            if array.ndim not in (axes, axes - 1):
                return None
            arrays[input.name] = array if array.ndim == axes else array[np.newaxis]
        lengths = {len(array) for array in arrays.values()}
        if len(lengths) > 1:
            return None
        return Batch(arrays, batch.labels if len(batch.labels or []) in lengths else None)

    def _after_waiting(self, waiting: Batch, rows: Batch) -> Batch:
        if any(array.shape[1:] != rows.arrays[name].shape[1:] for name, array in waiting.arrays.items()):
            self._rows_left_out += _rows_in(waiting)
            return rows
        arrays = {name: np.concatenate([array, rows.arrays[name]]) for name, array in waiting.arrays.items()}
        return Batch(arrays, waiting.labels and rows.labels and waiting.labels + rows.labels)


def _fixed_rows_of(inputs: Sequence[Input]) -> int:
    """The size that the first axis of every input has to have, or 1."""
    firsts = {input.shape[0] if input.shape and len(input.shape) > 1 else None for input in inputs}
    first = firsts.pop() if len(firsts) == 1 else None
    return max(first, 1) if isinstance(first, int) else 1


def _rows_in(batch: Batch) -> int:
    return len(next(iter(batch.arrays.values())))


def _is_batch_axis(axis: int | str | None) -> bool:
    """Whether the programs cut along it. An open axis of another name may count tokens or time."""
    return isinstance(axis, int) or (axis is not None and (axis.lower() in ("n", "b") or "batch" in axis.lower()))


def _samples_in(array: Array, input: Input) -> int:
    """As the programs count those in a stack."""
    shape = input.shape
    if shape is not None and array.ndim == len(shape) + 1:
        return len(array)
    if shape is None or array.ndim != len(shape) or len(shape) < 2 or not _is_batch_axis(shape[0]):
        return 1
    return len(array) // max(shape[0], 1) if isinstance(shape[0], int) else len(array)


def _save(path: Path, arrays: dict[str, Array]) -> None:
    """np.savez() would take an input named `file` for its own parameter."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, array in arrays.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.lib.format.write_array(member, array, allow_pickle=False)
