"""Shows a result as text, and as HTML for a notebook."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

Details = Mapping[str, Any]

MOST_ROWS = 10
# White text can be read on each of these, in a light notebook and in a dark one.
COLOURS = {"good": "#1a7f37", "degraded": "#9a6700", "broken": "#cf222e"}
GREY = "#59636e"
CELL = "text-align:left;vertical-align:top;padding:2px 12px 2px 0"


class Table(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


def as_text(details: Details) -> str:
    return "\n".join([": ".join(_headline(details)), *(f"{label:<8} {text}" for label, text in _facts(details))])


def as_html(details: Details) -> str:
    verdict, reason = _headline(details)
    badge = f"background:{COLOURS.get(verdict, GREY)};color:#fff;padding:2px 8px;border-radius:4px"
    facts = "".join(f"<tr>{_cells('th', [label])}{_cells('td', [text])}</tr>" for label, text in _facts(details))
    tables = "".join(_table_as_html(table) for table in _tables(details) if table.rows)
    next_step = ""
    if commands := details.get("next_step"):
        next_step = f'<p><b>To apply the file</b></p><pre style="font-family:monospace">{escape(commands)}</pre>'
    # The classes keep MathJax from typesetting what stands between two dollar signs, as in regular expressions.
    return (
        '<div class="quantscope tex2jax_ignore mathjax_ignore">'
        f'<p><b style="{badge}">{escape(verdict)}</b> {escape(reason)}</p>'
        f'<table style="margin-left:0">{facts}</table>{tables}{next_step}</div>'
    )


def _headline(details: Details) -> tuple[str, str]:
    """The verdict and its reason. Overrides are often exported without samples, and that is no failure."""
    verdict = details["verdict"]
    if verdict == "unknown" and "has_encodings" in details and not details["has_encodings"]:
        return "written", "the file holds precisions only. With data, it would hold ranges too, and be measured."
    return verdict, details["verdict_message"].removeprefix(f"{verdict}: ")


def _cells(tag: str, texts: Sequence[str]) -> str:
    return "".join(f'<{tag} style="{CELL}">{escape(text)}</{tag}>' for text in texts)


def _table_as_html(table: Table) -> str:
    shown = table.rows[:MOST_ROWS]
    count = f"{len(shown)} of {len(table.rows)}" if len(shown) < len(table.rows) else len(shown)
    rows = "".join(f"<tr>{_cells('td', row)}</tr>" for row in shown)
    return (
        f'<details><summary style="display:list-item;cursor:pointer">{escape(table.title)} ({count})</summary>'
        f'<table style="margin-left:0"><tr>{_cells("th", table.headings)}</tr>{rows}</table></details>'
    )


def _facts(details: Details) -> Iterator[tuple[str, str]]:
    if "file" in details:
        yield "File", Path(details["file"]).name
    yield "Target", " ".join(filter(None, [details["target"], details["chip"]]))
    if "size_ratio" in details:
        yield "Size", f"{details['size_ratio']:.2f} of float"
    if details.get("latency"):
        yield "Latency", f"{details['latency']['ratio']:.2f} of float"
    if (calibration := details.get("calibration")) and (measured := details["evaluation"]["samples"]):
        kind = ", all RANDOM" if calibration["random"] or details["evaluation"]["random"] else ""
        calibrated = f"{calibration['samples']} to calibrate, " if calibration["samples"] else ""
        yield "Samples", f"{calibrated}{measured} to measure{kind}"
    if script := details["script"]:
        yield "Metric", f"{script['value']:.4g}, and {script['float_value']:.4g} in float"
    for goal in details["goals"]:
        yield "Goal", f"{goal['goal']} is {'met' if goal['met'] else 'missed'}"
    if "tuning" in details:
        yield "Tuning", details["tuning"]["summary"]
    if advice := details.get("advice", {}).get("message"):
        yield "Advice", advice
        if fix := details["advice"]["fix"]:
            yield "Add", _as_keywords(fix["options"])
    for warning in details["warnings"]:
        yield "Warning", warning


def _tables(details: Details) -> Iterator[Table]:
    def each(key: str) -> Sequence[Details]:
        return details.get(key) or []

    yield Table(
        "Outputs",
        ["Output", "Role", "Simulated SNR", "Deployed SNR"],
        [
            [row["name"], row["role"], _snr(row, "snr_simulated_db", "simulated_state"), _deployed(row)]
            for row in each("outputs")
        ],
    )
    yield Table(
        "Findings",
        ["Finding", "Fix"],
        [[row["message"], _remedy(row)] for row in each("findings")],
    )
    yield Table("Marks", ["Mark", "Nodes"], [[row["rule"], str(row["matches"])] for row in each("rules")])
    measured = [row for row in each("tensors") if row["local_snr_db"] is not None]
    yield Table(
        "Tensors that lose the most to rounding",
        ["Tensor", "Type", "Local SNR", "Cumulative SNR"],
        [
            [row["name"], row["type"], _snr(row, "local_snr_db", "local_state"), _cumulative(row)]
            for row in sorted(measured, key=lambda row: row["local_snr_db"])
        ],
    )
    yield Table(
        "Most sensitive nodes",
        ["Node", "SNR with only this node quantized"],
        [[row["node"], _snr(row, "task_snr_db", "task_state")] for row in each("sensitivity")],
    )


def _remedy(finding: Details) -> str:
    if finding["handled"]:
        return "Handled already"
    return f"{finding['fix']['title']}: {_as_keywords(finding['fix']['options'])}" if finding["fix"] else ""


def _as_keywords(options: str) -> str:
    """Marks as a call takes them. Other options keep the spelling of the command line."""
    words = shlex.split(options)
    if set(words[::2]) != {"--mark"}:
        return options
    return f"marks={dict(mark.rpartition('=')[::2] for mark in words[1::2])}"


def _snr(row: Details, number: str, state: str) -> str:
    return str(row[state]).replace("_", " ") if row[number] is None else f"{row[number]:.1f} dB"


def _deployed(row: Details) -> str:
    return _snr(row, "snr_deployed_db", "deployed_state")


def _cumulative(row: Details) -> str:
    return _snr(row, "cumulative_snr_db", "cumulative_state")
