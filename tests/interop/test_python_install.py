"""Installing the Python package, finding the programs, and the examples in its manual."""

import doctest
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
import quantscope
from conftest import CLI, EXAMPLE, ROOT, run

pytestmark = pytest.mark.usefixtures("scratch")


def call(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def pip(command, *arguments):
    """With this environment's build backend and NumPy, so that it needs no network."""
    offline = ["--no-index", "--no-build-isolation", "--no-deps", "--no-cache-dir", "--disable-pip-version-check"]
    call(sys.executable, "-m", "pip", command, *offline, *arguments)


def assert_works(site, small):
    """Outside the checkout, with the programs on PATH."""
    script = f"""import quantscope
print(quantscope.__file__)
print(quantscope.analyze({str(small[0])!r}, data={str(small[1])!r}, effort="fast", metric=lambda _: 7).metric.value)"""
    environment = os.environ | {"PYTHONPATH": str(site), "PATH": str(CLI.parent), "QUANTSCOPE_BIN": ""}
    printed = call(sys.executable, "-c", script, env=environment, cwd=site.parent)
    assert printed.splitlines() == [str(site / "quantscope/__init__.py"), "7.0"]


def test_it_installs_from_a_wheel(small, tmp_path):
    pip("wheel", "--wheel-dir", tmp_path, ROOT / "packaging/python")
    wheel = tmp_path / f"quantscope-{quantscope.__version__}-py3-none-any.whl"
    about = f"quantscope-{quantscope.__version__}.dist-info"
    with zipfile.ZipFile(wheel) as archive:
        assert "quantscope/py.typed" in archive.namelist()
        assert archive.read(f"{about}/licenses/LICENSE") == (ROOT / "LICENSE").read_bytes()
        assert re.findall(r"Requires-Dist: (\w+)", archive.read(f"{about}/METADATA").decode()) == ["numpy"]
    pip("install", "--target", tmp_path / "my site", wheel)
    assert_works(tmp_path / "my site", small)


def test_it_installs_from_a_git_url(small, tmp_path):
    # A repository of its own holds the files as they are now, committed or not.
    repository = tmp_path / "repository"
    shutil.copytree(ROOT / "packaging/python", repository / "packaging/python")
    git = ["git", "-C", repository, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Add the package"]):
        call(*git, *step)
    pip("install", "--target", tmp_path / "site", f"git+{repository.as_uri()}#subdirectory=packaging/python")
    assert_works(tmp_path / "site", small)


def test_its_version_is_that_of_the_programs():
    assert run("--version").stdout.split() == ["Quantscope", quantscope.__version__]


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (None, "There is no quantscope-cli in .*, which QUANTSCOPE_BIN names"),
        ("echo Quantscope 0.1.0", r"is Quantscope 0\.1\.0, but this package needs 0\.2\.0 or newer"),
        ("echo libfmt.so.9: cannot open >&2; exit 127", r"does not start: libfmt\.so\.9"),
        ("echo Quantscope 0.10.0", "The window program .* is missing"),
    ],
)
def test_it_says_how_to_get_the_programs(script, cause, tmp_path, monkeypatch):
    if script:
        (tmp_path / "quantscope-cli").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "quantscope-cli").chmod(0o755)
    monkeypatch.setenv("QUANTSCOPE_BIN", str(tmp_path))
    with pytest.raises(quantscope.ProgramsNotFound, match=cause) as missing:
        quantscope.open(EXAMPLE / "model.onnx")
    assert "packaging/dev.sh package" in str(missing.value)


def test_the_variable_may_name_the_folder_above_the_programs(monkeypatch):
    monkeypatch.setenv("QUANTSCOPE_BIN", str(CLI.parents[1]))
    assert quantscope.analyze(EXAMPLE / "model.onnx", data=EXAMPLE / "calib", effort="fast").verdict == "good"


def test_programs_that_are_not_on_the_path_are_missed(tmp_path, monkeypatch):
    monkeypatch.delenv("QUANTSCOPE_BIN")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(quantscope.ProgramsNotFound, match="no quantscope-cli on PATH"):
        quantscope.analyze(EXAMPLE / "model.onnx", random_data=True)


def test_a_type_checker_knows_the_keywords(tmp_path):
    (tmp_path / "use.py").write_text("""import quantscope
result = quantscope.quantize("a.onnx", "b.onnx", data=[1.0], marks={"*": "int16"}, metric=lambda path: len(path.name))
verdict: str = result.verdict
quantscope.analyze("a.onnx", min_snr=30)
quantscope.analyze("a.onnx", samples="all")
""")
    command = [sys.executable, "-m", "mypy", "--strict", "use.py"]
    checked = subprocess.run(command, capture_output=True, text=True, check=False, cwd=tmp_path)
    assert re.findall(r"use\.py:(\d+): error", checked.stdout) == ["4", "5"], checked.stdout


class WordChecker(doctest.OutputChecker):
    """Figures, and all that is said of speed, depend on the machine."""

    def check_output(self, want, got, flags):
        def words(text):
            text = re.sub(r" It is SLOWER[^\n]*? the time\.|^Advice .*\n", "", text, flags=re.M)
            return re.sub(r"\d+\.\d+(e-\d+)?", "0.0", text)

        return super().check_output(words(want), words(got), flags)


def test_the_manuals_examples_work(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(EXAMPLE, tmp_path / "example"))
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    source = "\n".join(re.findall(r"^```pycon\n(.*?)^```", (ROOT / "docs/python.md").read_text(), re.M | re.S))
    runner = doctest.DocTestRunner(WordChecker(), verbose=False, optionflags=doctest.ELLIPSIS)
    outcome = runner.run(doctest.DocTestParser().get_doctest(source, {}, "python.md", None, 0))
    assert (outcome.failed, outcome.attempted) == (0, source.count(">>> "))
