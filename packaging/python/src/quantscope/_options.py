"""The keywords that each function takes. They are the options of docs/command-line.md, with `_` for `-`."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol, SupportsFloat, TypedDict

from ._progress import Progress


class DataReader(Protocol):
    """ONNX Runtime's CalibrationDataReader."""

    def get_next(self) -> Any: ...


class Dataset(Protocol):
    """One that is read by its indices, as PyTorch's is."""

    def __getitem__(self, index: int, /) -> Any: ...


FilePath = str | os.PathLike[str]
Data = FilePath | Iterable[Any] | DataReader | Dataset
Metric = Callable[[Path], SupportsFloat]
Texts = str | Sequence[str]
Numbers = str | float | Sequence[float]
Sizes = str | int | Sequence[int]


class SampleOptions(TypedDict, total=False):
    """Those that decide what is read from an iterable."""

    limit: int | None
    input: Mapping[str, float] | None
    carry: Mapping[str, str] | None
    progress: bool | Callable[[Progress], object]


class DataOptions(SampleOptions, total=False):
    data: Data | None
    eval: Data | None
    random_data: bool
    samples: int | None
    eval_samples: int | None
    labels: FilePath | None
    no_cache: bool
    no_preprocessor_config: bool
    raw_layout: str | None
    # Audio
    frame: int | None
    hop: int | None
    rate: int | None
    log_mel: int | None
    # Text
    tokenizer: FilePath | None
    text_column: str | int | Sequence[str | int] | None
    max_tokens: int | None
    # Images
    preprocess: str | None
    mean: Numbers | None
    std: Numbers | None
    bgr: bool
    crop: float | None
    stretch: bool
    letterbox: bool
    letterbox_corner: bool
    interpolation: str | None
    layout: str | None


class RecipeOptions(TypedDict, total=False):
    recipe: FilePath | None
    save_recipe: FilePath | None
    overrides: FilePath | None
    # Where the model runs
    target: FilePath | None
    chip: str | None
    runtime: bool | FilePath | None
    shape: Sizes | Mapping[str, Sizes] | None
    max_opset: int | None
    # How it is quantized
    marks: Mapping[str, str] | Texts | None
    mode: str | None
    form: str | None
    activations: str | None
    weights: str | None
    remainder: str | None
    per_tensor: bool
    per_channel: bool
    block_size: int | None
    full_range: bool
    no_protect: bool
    unprotect: Texts | None
    external_data: bool
    effort: str | None
    method: Texts | None
    no_method: Texts | None
    calibration: str | None
    percentile: float | None
    range: Mapping[str, Numbers] | None
    override: Mapping[str, str] | Texts | None
    # How it is judged
    task: Mapping[str, str] | Texts | None
    goal: Texts | None
    metric: Metric | None
    metric_command: str | None


class SharedOptions(DataOptions, RecipeOptions, total=False):
    size: Sizes | None
    provider: str | None
    threads: int | None


class OpenOptions(SharedOptions, total=False):
    compare: FilePath | None
    page: str | None
    theme: str | None
    window_size: Sizes | None
    screenshot: FilePath | None


class CalibratingOptions(SharedOptions, total=False):
    statistics: FilePath | Sequence[FilePath] | None


class QuantizeOptions(CalibratingOptions, total=False):
    fail_below: float | None


class CompareOptions(SharedOptions, total=False):
    sensitivity: bool
    histograms: bool
    report: FilePath | None
    fail_below: float | None


class AnalyzeOptions(CalibratingOptions, CompareOptions, total=False):
    pass


class TuneOptions(CalibratingOptions, total=False):
    min_snr: float | None
    min_agreement: float | None
    max_top1_drop: float | None
    max_latency: float | None
    max_size: float | None
    max_bitops: float | None
    cost: str | None


class ExportOptions(CalibratingOptions, total=False):
    precisions_only: bool
    with_repairs: bool
    tool: str | None
    input_list: FilePath | None
    no_measure: bool
    dry_run: bool
