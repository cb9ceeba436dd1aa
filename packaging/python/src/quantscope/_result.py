"""What a command has found."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ._summary import as_html, as_text


class Figure(NamedTuple):
    """A measure such as `top1`. `float_value` is the float model's, and `interval` its likely range."""

    name: str
    value: float
    float_value: float | None
    output: str | None
    interval: tuple[float, float] | None


@dataclass(frozen=True, repr=False)
class Result:
    """`details` is the whole JSON of the command line, and `result[key]` looks into it."""

    details: dict[str, Any]

    @property
    def verdict(self) -> str:
        """One of good, degraded and broken, or unknown where nothing was measured."""
        return str(self["verdict"])

    @property
    def message(self) -> str:
        """The verdict with its reason."""
        return str(self["verdict_message"])

    @property
    def figure(self) -> Figure | None:
        """The one that decides the verdict."""
        return _figure(self["task"])

    @property
    def metric(self) -> Figure | None:
        """What your own metric gave."""
        return _figure(self["script"])

    @property
    def file(self) -> Path | None:
        """The file that was written, or that `compare` has looked at."""
        return Path(self["file"]) if "file" in self.details else None

    @property
    def size_ratio(self) -> float | None:
        """The size as a share of the float model's."""
        return self.details.get("size_ratio")

    @property
    def latency_ratio(self) -> float | None:
        """The time of one run as a share of the float model's."""
        return (self.details.get("latency") or {}).get("ratio")

    @property
    def outputs(self) -> dict[str, dict[str, Any]]:
        """The figures of each output, by its name."""
        return {output["name"]: output for output in self.details.get("outputs", [])}

    @property
    def findings(self) -> list[dict[str, Any]]:
        """What was noticed about the model, each with its `kind`, `message`, `nodes` and any `fix`."""
        return list(self.details.get("findings", []))

    @property
    def warnings(self) -> list[str]:
        return list(self["warnings"])

    def __getitem__(self, key: str) -> Any:
        return self.details[key]

    def __contains__(self, key: str) -> bool:
        return key in self.details

    def __repr__(self) -> str:
        return as_text(self.details)

    def _repr_html_(self) -> str:
        return as_html(self.details)


def _figure(entry: dict[str, Any] | None) -> Figure | None:
    if entry is None:
        return None
    interval = entry["interval"] and tuple(entry["interval"])
    return Figure(entry["name"], entry["value"], entry["float_value"], entry["output"], interval)
