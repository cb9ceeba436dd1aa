"""Finds the installed programs."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from ._errors import ProgramsNotFound

# The first with --json-progress.
OLDEST_VERSION = (0, 2, 0)

HOW_TO_GET_THEM = """\
This package only drives the Quantscope programs, which are installed separately.
- With the archive, quantscope-*.tar.gz: unpack it, and set the environment variable QUANTSCOPE_BIN to that folder.
- With the Debian package: sudo apt install ./quantscope_*.deb
- With neither: run packaging/dev.sh package in a checkout of Quantscope. It puts both into build/packages.
The manual's page install.md has the details."""


def find_cli() -> Path:
    folder = os.environ.get("QUANTSCOPE_BIN")
    found = shutil.which("quantscope-cli", path=os.pathsep.join([folder, f"{folder}/bin"]) if folder else None)
    if not found:
        place = f"in {folder}, which QUANTSCOPE_BIN names" if folder else "on PATH"
        raise ProgramsNotFound(f"There is no quantscope-cli {place}.\n{HOW_TO_GET_THEM}")
    _require_version(found)
    return Path(found).resolve()


def find_window() -> Path:
    """The one beside the command line, so that both are of one release."""
    window = find_cli().with_name("quantscope")
    if not window.is_file():
        raise ProgramsNotFound(f"The window program {window} is missing.\n{HOW_TO_GET_THEM}")
    return window


def _require_version(program: str) -> None:
    try:
        answer = subprocess.run([program, "--version"], capture_output=True, text=True, errors="replace", check=False)
    except OSError as error:
        raise ProgramsNotFound(f"{program} does not start: {error.strerror}\n{HOW_TO_GET_THEM}") from error
    version = re.match(r"Quantscope (\d+)\.(\d+)\.(\d+)", answer.stdout)
    if not version:
        cause = (answer.stderr or answer.stdout).strip()
        raise ProgramsNotFound(f"{program} does not start: {cause}\n{HOW_TO_GET_THEM}", answer.returncode)
    if tuple(map(int, version.groups())) < OLDEST_VERSION:
        oldest = ".".join(map(str, OLDEST_VERSION))
        raise ProgramsNotFound(
            f"{program} is {version[0]}, but this package needs {oldest} or newer.\n{HOW_TO_GET_THEM}"
        )
