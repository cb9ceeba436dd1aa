"""Runs commands in turn, and prints each one's median time and its ratio to the first's (Linux only)."""

import json
import os
import re
import subprocess
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median


@dataclass
class Run:
    seconds: float
    # Without the pages of mapped files, which belong to the system's cache.
    allocated_mb: float
    resident_mb: float
    report: dict[str, float]
    cpu_seconds: float


@dataclass
class Contender:
    name: str
    command: list[str | Path]
    # The keys of times that the command prints as JSON on its last line, to be used in place of its whole time.
    timers: tuple[str, ...] = ()
    exit_code: int = 0
    runs: list[Run] = field(default_factory=list)
    failure: str = ""

    def run(self) -> None:
        with tempfile.TemporaryFile("w+") as log, tempfile.TemporaryDirectory() as folder:
            start, allocated = time.perf_counter(), 0
            # Some peers leave files in the working folder.
            process = subprocess.Popen(self.command, stdout=log, stderr=log, cwd=folder)
            while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
                if found := re.search(r"RssAnon:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text()):
                    allocated = max(allocated, int(found[1]))
                time.sleep(0.01)
            seconds, process.returncode = time.perf_counter() - start, ended[1]
            log.seek(0)
            lines = log.read().strip().splitlines() or ["no output"]
        if os.waitstatus_to_exitcode(ended[1]) != self.exit_code:
            self.failure = lines[-1][:120]
            return
        report = json.loads(next(line for line in reversed(lines) if line.startswith('{"'))) if self.timers else {}
        usage = ended[2]
        cpu_seconds = report.get("cpu_seconds", usage.ru_utime + usage.ru_stime)
        self.runs.append(Run(seconds, allocated * 1.024e-3, usage.ru_maxrss * 1.024e-3, report, cpu_seconds))

    def times(self) -> dict[str, list[float]]:
        if not self.timers:
            return {self.name: [run.seconds for run in self.runs]}
        label = "{0}: {1}" if len(self.timers) > 1 else "{0}"
        return {label.format(self.name, key): [run.report[key] for run in self.runs] for key in self.timers}


def hold(title: str, contenders: list[Contender], rounds: int) -> None:
    for _ in range(rounds):
        for contender in contenders:
            if not contender.failure:
                contender.run()
    show(title, contenders)


def show(title: str, contenders: list[Contender]) -> None:
    """The range is that of the ratios within single rounds."""
    print(f"\n## {title}\n\n| | Seconds | Ratio | Its range | Peak MB | Of that allocated |\n|---|---|---|---|---|---|")
    if contenders[0].failure:
        raise SystemExit(f"{contenders[0].name} failed: {contenders[0].failure}")
    base = next(iter(contenders[0].times().values()))
    for contender in contenders:
        if contender.failure:
            print(f"| {contender.name} | failed: {contender.failure} |")
            continue
        resident = max(run.resident_mb for run in contender.runs)
        allocated = max(run.allocated_mb for run in contender.runs)
        for name, times in contender.times().items():
            ratios = [own / first for own, first in zip(times, base, strict=True)]
            print(
                f"| {name} | {median(times):.3f} | {median(times) / median(base):.2f} "
                f"| {min(ratios):.2f} to {max(ratios):.2f} | {resident:.0f} | {allocated:.0f} |",
                flush=True,
            )
