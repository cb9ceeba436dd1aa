#!/usr/bin/env python3
"""Runs clang-tidy on every source in the build, except those whose inputs passed before.

Usage: tidy.py CLANG_TIDY [FILE...]    (from the project's root, after a build)
A file's inputs are its compile command, everything it includes, the settings and the tool's version.
"""

import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path.cwd()
BUILD = ROOT / "build"
# Outside the checkout, so that a fresh clone finds it.
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "quantscope" / "tidy"


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@cache
def digest_of(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def includes_by_source() -> dict[Path, list[Path]]:
    """What the compiler read for each source, as Ninja recorded it."""
    includes = {}
    for record in output_of("ninja", "-C", str(BUILD), "-t", "deps").split("\n\n"):
        paths = [Path(os.path.normpath(BUILD / line.strip())) for line in record.splitlines()[1:]]
        if paths and record.splitlines()[0].endswith("(VALID)"):
            includes[paths[0]] = paths
    return includes


def key_of(command: str, includes: list[Path], tool_version: str) -> str:
    # What moc generates includes headers by paths that depend on the checkout, and follows from the other inputs.
    digests = sorted(digest_of(path) for path in includes if BUILD not in path.parents)
    settings = [digest_of(path) for folder in includes[0].parents if (path := folder / ".clang-tidy").exists()]
    parts = [tool_version, *settings, command.replace(str(ROOT), ""), *digests]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()


def passes(tool: str, source: Path, stamp: Path) -> bool:
    # GCC reports deprecations already; Clang would add those inside GCC's own library.
    flags = ["--extra-arg=-Wno-unknown-warning-option", "--extra-arg=-Wno-deprecated-declarations"]
    command = [tool, "-p", str(BUILD), "--quiet", *flags, str(source)]
    result = subprocess.run(command, check=False, capture_output=True, text=True)
    if result.returncode == 0:
        stamp.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main(tool: str, *only: str) -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    includes, version = includes_by_source(), output_of(tool, "--version").splitlines()[0]
    stamps = {
        source: PASSED / key_of(entry["command"], includes[source], version)
        for entry in json.loads((BUILD / "compile_commands.json").read_text())
        if BUILD not in (source := Path(entry["file"])).parents
        and (not only or source in {Path(name).absolute() for name in only})
    }
    pending = [source for source, stamp in stamps.items() if not stamp.exists()]
    print(f"clang-tidy: {len(pending)} of {len(stamps)} files have changed inputs", flush=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda source: passes(tool, source, stamps[source]), pending))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
