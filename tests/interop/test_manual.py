"""The commands that the manual shows work, and its links lead somewhere."""

import os
import re
import shutil
import subprocess
import wave

import numpy as np
import pytest
from conftest import CLI, EXAMPLE, ROOT, run, save_model

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# CI itself runs the first two, test_installation.py covers installing, and the benchmarks need models from elsewhere.
RUN_ELSEWHERE = ("packaging/dev.sh ", "cmake ", "sudo apt ", "tests/bench/")
# test_guides.py runs the commands of these, on models of their own.
GUIDES = sorted((ROOT / "docs").glob("guide-*.md"))


def commands_of(page):
    blocks = "".join(re.findall(r"^ *```sh\n(.*?)^ *```", page.read_text(), re.M | re.S)).replace("\\\n", "")
    return [line.strip() for line in blocks.splitlines() if not line.strip().startswith(RUN_ELSEWHERE)]


def make_files_of_a_reader(folder, text):
    """Those that a page speaks of as the reader's own."""
    random = np.random.default_rng(0)
    model = shutil.copy(EXAMPLE / "model.onnx", folder)
    samples = shutil.copytree(EXAMPLE / "calib", folder / "samples")
    if "theirs.onnx" in text:
        run("quantize", model, "--data", samples, "--target", "qnn-htp", "-o", folder / "theirs.onnx")
    if "theirs.json" in text:
        run("export", model, "--data", samples, "--format", "qnn", "-o", folder / "theirs.json")

    decoder = """g (int64[1,8] ids) => (float[1,8,512] logits) {
        e = Gather(table, ids)  h = MatMul(e, w)  t = Transpose(table)  logits = MatMul(h, t) }"""
    save_model(folder / "decoder.onnx", decoder, table=random.normal(size=(512, 64)), w=random.normal(size=(64, 64)))
    np.save(folder / "tokens.npy", random.integers(0, 512, (8, 8)))

    detector = """g (float[1,576] x, float[1,4] state, int64 sr) => (float[1,4] y, float[1,4] stateN) {
        y = MatMul(x, w)  s = Add(y, state)  stateN = Tanh(s) }"""
    save_model(folder / "vad.onnx", detector, w=random.normal(size=(576, 4)))
    (folder / "speech").mkdir()
    with wave.open(str(folder / "speech/a.wav"), "wb") as sound:
        sound.setparams((1, 2, 16000, 0, "NONE", ""))
        sound.writeframes(random.integers(-9999, 9999, 8000, np.int16).tobytes())


@pytest.mark.parametrize(
    "page", [page for page in PAGES if commands_of(page) and page not in GUIDES], ids=lambda page: page.name
)
def test_commands_work(page, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{CLI.parent}{os.pathsep}{os.environ['PATH']}")
    make_files_of_a_reader(tmp_path, page.read_text())
    # A page's commands share one shell, so that cd holds.
    script = ['quantscope() { command quantscope "$@" --screenshot window.png; }']
    for command in commands_of(page):
        command = command.replace("/usr/share/quantscope/example", f"'{EXAMPLE}'")
        script.append(f"if {command}\nthen exit 1; else [ $? = 1 ]; fi" if "# exits 1" in command else command)
    result = subprocess.run(["bash", "-exc", "\n".join(script)], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page_and_the_reference_every_option():
    assert all(f"(docs/{page.name})" in PAGES[0].read_text() for page in PAGES[1:])
    manual = set(re.findall(r"--[a-z0-9-]+", "".join(page.read_text() for page in PAGES)))
    for command in re.findall(r"^  ([a-z]+) ", run("--help").stdout, re.M):
        assert set(re.findall(r"--[a-z0-9-]+", run(command, "--help").stdout)) <= manual
