"""What `cmake --install` gives, after it was moved. packaging/try_clean.sh tries the packages in a bare system."""

import re
import sys

import pytest
from conftest import BUILD, EXAMPLE, ROOT, run, snr_db
from installed_files import notices_by_file, output_of


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    output_of("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved über here")


def test_both_programs_need_nothing_from_the_checkout(prefix, tmp_path, unseen):
    for program in ("quantscope", "quantscope-cli"):
        libraries = output_of("ldd", prefix / "bin" / program)
        assert "not found" not in libraries
        assert f"{ROOT}/" not in libraries
    example = prefix / "share/quantscope/example"
    output_of(
        prefix / "bin/quantscope-cli",
        "quantize",
        example / "model.onnx",
        "--data",
        example / "calib",
        "-o",
        tmp_path / "q.onnx",
    )
    assert snr_db(EXAMPLE / "model.onnx", tmp_path / "q.onnx", unseen) > 40
    output_of(prefix / "bin/quantscope", "--example", "--screenshot", tmp_path / "window.png")


def test_a_program_outside_the_tree_writes_the_same_model(prefix, tmp_path):
    source = ROOT / "packaging/example"
    assert len((source / "quantize.cpp").read_text().splitlines()) <= 30
    output_of("cmake", "-S", source, "-B", tmp_path, "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}")
    output_of("cmake", "--build", tmp_path)
    model, samples, mark = EXAMPLE / "model.onnx", EXAMPLE / "calib", "/warp/*=int16"
    assert " dB" in output_of(tmp_path / "quantize", model, samples, tmp_path / "own.onnx", mark)
    run("quantize", model, "--data", samples, "--mark", mark, "-o", tmp_path / "q.onnx")
    assert (tmp_path / "own.onnx").read_bytes() == (tmp_path / "q.onnx").read_bytes()


def test_the_headers_need_no_private_one(prefix):
    folder = prefix / "include/quantscope"
    text = "".join(f'#include "{header}"\n' for header in folder.rglob("*.h"))
    output_of("c++", "-std=c++20", "-fsyntax-only", "-I", folder, "-x", "c++", "-", input=text)


def test_every_bundled_library_has_its_notice(prefix):
    assert "CLI11" in (prefix / "share/doc/quantscope/THIRD-PARTY-NOTICES.txt").read_text()
    notices = notices_by_file(prefix)
    bundled = {
        f"lib/quantscope/{file.name}" for file in prefix.glob("lib/quantscope/*") if "quantscope" not in file.name
    }
    assert bundled == notices.keys()
    assert all(notices.values())


def test_pip_installs_the_python_package_that_comes_along(prefix, tmp_path):
    offline = ["--no-index", "--no-build-isolation", "--no-deps", "--no-cache-dir", "--disable-pip-version-check"]
    output_of(
        sys.executable, "-m", "pip", "install", *offline, "--target", tmp_path, prefix / "share/quantscope/python"
    )
    assert (tmp_path / "quantscope/py.typed").exists()


def test_qt_is_the_systems_own(prefix):
    assert f"{prefix}/" not in re.search("libQt6Core.*", output_of("ldd", prefix / "bin/quantscope"))[0]


@pytest.mark.parametrize(("wanted", "is_found"), [("0.1", True), ("0.2", True), ("0.99", False), ("1.0", False)])
def test_cmake_accepts_this_release_for_an_earlier_one(prefix, tmp_path, wanted, is_found):
    (tmp_path / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.25)\nproject(Probe CXX)\nfind_package(Quantscope {wanted} QUIET)\n"
        'message(STATUS "Found: ${Quantscope_FOUND}")'
    )
    output = output_of("cmake", "-S", tmp_path, "-B", tmp_path / "build", f"-DCMAKE_PREFIX_PATH={prefix}")
    assert f"Found: {int(is_found)}\n" in output


def test_the_desktop_is_told_the_programs_version(prefix):
    newest = re.search(r'<release version="(.*?)"', next(prefix.glob("share/metainfo/*")).read_text())[1]
    assert output_of(prefix / "bin/quantscope-cli", "--version") == f"Quantscope {newest}\n"


def test_the_desktop_knows_the_program_and_its_files(prefix):
    output_of("desktop-file-validate", entry := next(prefix.glob("share/applications/*.desktop")))
    output_of("appstreamcli", "validate", "--no-net", *prefix.glob("share/metainfo/*"))
    assert (prefix / f"share/icons/hicolor/scalable/apps/{entry.stem}.svg").exists()
    output_of("update-mime-database", prefix / "share/mime")
    for kind, pattern in re.findall(r"^\d+:(.*):(.*)$", globs := (prefix / "share/mime/globs2").read_text(), re.M):
        assert f"{kind};" in entry.read_text(), pattern
    assert "*.onnx" in globs


def test_the_manual_page_has_every_option(prefix):
    page = (prefix / "share/man/man1/quantscope-cli.1").read_text().replace("\\-", "-")
    for command in re.findall(r"^  ([a-z]+) ", run("--help").stdout, re.M):
        assert f".SS {command}\n" in page
        assert set(re.findall(r"--[a-z0-9-]+", run(command, "--help").stdout)) <= set(re.findall(r"--[a-z0-9-]+", page))


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["qu"], ["quantize"]),
        (["quantize", "--eff"], ["--effort"]),
        (["quantize", "--effort", ""], ["fast", "standard", "best"]),
        (["export", "--format", "q"], ["qnn", "quark"]),
        (["quantize", "mod"], ["model.onnx"]),
    ],
)
def test_bash_completes(prefix, words, expected):
    script = """source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _quantscope-cli "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}" """
    completion = prefix / "share/bash-completion/completions/quantscope-cli"
    assert output_of("bash", "-c", script, completion, "quantscope-cli", *words, cwd=EXAMPLE).split() == expected
