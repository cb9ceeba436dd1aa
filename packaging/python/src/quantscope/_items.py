"""Finds the model's inputs, and any labels, in what an iterable yields."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._errors import DataError

Array = NDArray[Any]
LABEL_KEYS = ("label", "labels")


class Input(NamedTuple):
    """An axis of `shape` is a size, a name, or None. The whole is None if the model does not say."""

    name: str
    type: str
    shape: list[int | str | None] | None


class Batch(NamedTuple):
    """An array for each input, with any number of samples in it."""

    arrays: dict[str, Array]
    labels: list[int] | None


def items_of(data: Any) -> Iterator[Any]:
    if hasattr(data, "get_next"):
        return _read(data)
    # Iterating over these would give their keys, or rows that have lost an axis.
    if isinstance(data, Mapping) or is_array(data):
        return iter([data])
    try:
        items: Iterator[Any] = iter(data)
    except TypeError as error:
        raise TypeError(
            f"Samples must be a path, an iterable or a CalibrationDataReader, not {type(data).__name__}"
        ) from error
    return items


def _read(reader: Any) -> Iterator[Any]:
    # ONNX Runtime's calibrators stop at an empty dict too.
    while feed := reader.get_next():
        yield feed


def is_array(value: object) -> bool:
    return hasattr(value, "__array__") or hasattr(value, "numpy")


def to_array(value: Any) -> Array:
    """Tensors are known by their methods, so that no framework has to be imported."""
    if isinstance(value, list | tuple) and any(hasattr(part, "detach") for part in value):
        raise DataError(
            "it holds a list of tensors, which does not tell which axis is the batch. A DataLoader makes such lists "
            "of a dataset that yields lists. Let the dataset yield tensors, or give the loader a collate_fn"
        )
    if hasattr(value, "detach"):
        value = value.detach().cpu()
        # NumPy has no bfloat16.
        value = value.float() if str(value.dtype) == "torch.bfloat16" else value
    try:
        array = np.asarray(value.numpy() if hasattr(value, "numpy") else value)
    except (TypeError, ValueError) as error:
        raise DataError(f"a {type(value).__name__} in it cannot be made into an array: {error}") from error
    if array.dtype.name == "bfloat16":
        return array.astype(np.float32)
    if array.dtype == object and all(isinstance(part, str) for part in array.flat):
        return array.astype(str)
    if array.dtype.kind not in "biufUS":
        raise DataError(f"it holds a {type(value).__name__}, which is neither an array nor a tensor of numbers")
    return array


def batches_in(item: Any, inputs: Sequence[Input]) -> list[Batch]:
    if len(inputs) == 1 and (separate := _unstacked(item, inputs[0])):
        return separate
    values, label = _values_and_label(item, inputs)
    labels = classes_in(label)
    if not _is_ragged(values):
        return [Batch({name: to_array(value) for name, value in values.items()}, labels)]
    # A tokenizer that does not pad gives rows of several lengths, which no array can hold together.
    rows = zip(*values.values(), strict=True)
    return [
        Batch(dict(zip(values, map(to_array, row), strict=True)), labels and labels[index : index + 1])
        for index, row in enumerate(rows)
    ]


def classes_in(label: Any) -> list[int] | None:
    """None unless it is one class, or one for each row. Boxes, masks and names are no concern of the model's."""
    try:
        array = to_array(label)
    except DataError:
        return None
    if array.dtype.kind not in "iu" or array.shape[1:] not in ((), (1,)) or (array < 0).any():
        return None
    return [int(number) for number in array.flat]


def _unstacked(item: Any, input: Input) -> list[Batch]:
    """The samples in (images, targets), where a collate_fn has left images of several sizes in a list."""
    is_nested = isinstance(item, list | tuple) and len(item) > 0 and isinstance(item[0], list | tuple)
    if not is_nested or not all(map(_has_axes, item[0])):
        return []
    arrays = [to_array(part) for part in item[0]]
    labels = classes_in(item[1]) if len(item) > 1 else None
    labels = labels if len(labels or []) == len(arrays) else None
    return [Batch({input.name: array}, labels and [labels[row]]) for row, array in enumerate(arrays)]


def _is_ragged(values: Mapping[str, Any]) -> bool:
    tables = list(values.values())
    if not all(isinstance(table, list) and all(isinstance(row, list) for row in table) for table in tables):
        return False
    return len({len(table) for table in tables}) == 1 and len({len(row) for row in tables[0]}) > 1


def _values_and_label(item: Any, inputs: Sequence[Input]) -> tuple[dict[str, Any], Any]:
    if hasattr(item, "_asdict") and all(input.name in item._fields for input in inputs):
        item = item._asdict()
    fields = _fields_of(item)
    if isinstance(named := fields[0], Mapping):
        label = next((named[key] for key in LABEL_KEYS if key in named), fields[1] if len(fields) > 1 else None)
        return _by_name(named, inputs), label
    if len(fields) < len(inputs):
        raise DataError(
            f"the model has {len(inputs)} inputs ({_names(inputs)}), but it holds values for only {len(fields)}. "
            "Yield a dict with those keys, or a tuple in that order"
        )
    # What follows the inputs is left out, which must not happen to the rest of a batch.
    if len(inputs) == 1 and len(fields) > 2 and _are_alike(fields):
        raise DataError(f"it holds {len(fields)} arrays of one shape for one input. Stack them, or yield each")
    values = {input.name: field for input, field in zip(inputs, fields, strict=False)}
    return values, fields[len(inputs)] if len(fields) > len(inputs) else None


def _fields_of(item: Any) -> list[Any]:
    """A DataLoader turns a tuple into a list. But a list of plain numbers is one value."""
    is_record = isinstance(item, tuple) or (isinstance(item, list) and any(map(_is_field, item)))
    if not is_record or not item:
        return [item]
    # As in ((left, right), label).
    return _fields_of(item[0]) + list(item[1:])


def _is_field(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return len(value) > 0 and _is_field(value[0])
    return isinstance(value, Mapping) or _has_axes(value)


def _has_axes(value: Any) -> bool:
    return is_array(value) and len(getattr(value, "shape", [None])) > 0


def _are_alike(values: Sequence[Any]) -> bool:
    return all(map(_has_axes, values)) and len({np.shape(value) for value in values}) == 1


def _by_name(named: Mapping[Any, Any], inputs: Sequence[Input]) -> dict[str, Any]:
    missing = [input for input in inputs if input.name not in named]
    if not missing:
        return {input.name: named[input.name] for input in inputs}
    # A dataset's {"image": …, "label": …} can mean only one thing for a model with one input.
    arrays = [value for key, value in named.items() if key not in LABEL_KEYS and is_array(value)]
    if len(inputs) == 1 and len(arrays) == 1:
        return {inputs[0].name: arrays[0]}
    hint = ". Given texts instead of tokens, Quantscope fills in such inputs" if "input_ids" in named else ""
    raise DataError(f"it has nothing for the input {_names(missing)}. Its keys are {', '.join(map(repr, named))}{hint}")


def _names(inputs: Sequence[Input], most: int = 6) -> str:
    return ", ".join(repr(input.name) for input in inputs[:most]) + (", …" if len(inputs) > most else "")
