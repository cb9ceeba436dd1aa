"""What was written against a release, or stored with it, keeps working."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from conftest import BUILD, EXAMPLE, ROOT, report, run

RELEASE = "29725d4"
FILES = ROOT / "tests/files"
INTERFACE = json.loads((FILES / "interface-0.1.0.json").read_text())


def call(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False, **options)
    assert result.returncode == 0, (result.stdout + result.stderr)[-8000:]
    return result.stdout


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    if subprocess.run(["git", "cat-file", "-e", RELEASE], cwd=ROOT, capture_output=True, check=False).returncode != 0:
        pytest.skip("The release's sources are in the git history, which this copy lacks")
    folder = tmp_path_factory.mktemp("release")
    parts = ["tests/core", "tests/support", "tests/files", "pictures", "packaging/example", "core"]
    call("git", "archive", "-o", folder / "all.tar", RELEASE, *parts, cwd=ROOT)
    call("tar", "xf", "all.tar", cwd=folder)
    # Out of the compiler's way.
    (folder / "old").mkdir()
    (folder / "core").rename(folder / "old/core")
    return folder


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    call("cmake", "--install", BUILD, "--prefix", folder, "--component", "library")
    return folder


def build(source, folder, prefix, *options):
    call("cmake", "-S", source, "-B", folder, "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}", *options)
    call("cmake", "--build", folder)


# Released tests that expect a result which Qualcomm's backend has shown to be wrong. Their present versions in
# tests/core check the corrected result, and all else that they did.
CORRECTED = {
    "followsQualcommsRules": "The HTP takes a scale for each channel of a matrix product",
    "keepsMaskedScoresInFloat": "The HTP has no float32, so a row that is all masked loses its scores",
    "refusesWhatATargetCannotHonour": "A node with an open shape goes to the CPU, and does not run in float16",
}


def adapt_released_tests(release):
    for source in release.glob("tests/core/*_test.cpp"):
        # A seed gives the recipe that it gave in the release only if it draws from the same four precisions.
        text = source.read_text().replace("dice.below(precisionNames.size())", "dice.below(4)")
        for name, reason in CORRECTED.items():
            text = re.sub(rf"void {name}\(\)\s*{{", rf'\g<0> QSKIP("{reason}");', text)
        source.write_text(text)


def test_the_released_tests_pass_against_the_installed_library(release, prefix, tmp_path):
    adapt_released_tests(release)
    # They look for the example beside their own folder.
    (tmp_path / "share").symlink_to(BUILD / "share")
    build(ROOT / "tests/compatibility", tmp_path / "tests", prefix, f"-DRELEASE={release}")
    summary = call("ctest", "--output-on-failure", "--parallel", os.cpu_count(), cwd=tmp_path / "tests")
    assert f"0 tests failed out of {len(list(release.glob('tests/core/*_test.cpp')))}" in summary


def test_the_released_example_writes_what_the_command_line_writes(release, prefix, small, tmp_path):
    model, samples = small
    build(release / "packaging/example", tmp_path / "example", prefix)
    call(tmp_path / "example/quantize", model, samples, tmp_path / "library.onnx")
    run("quantize", model, "--data", samples, "-o", tmp_path / "command.onnx")
    assert (tmp_path / "library.onnx").read_bytes() == (tmp_path / "command.onnx").read_bytes()


def headers_behind(header, folder):
    found, pending = set(), [header]
    while pending:
        if (name := pending.pop()) not in found:
            found.add(name)
            pending += re.findall(r'#include "(core/[^"]+)"', (folder / name).read_text())
    return found


def test_each_released_header_still_brings_those_that_it_did(release, prefix):
    assert len(INTERFACE["headers"]) == 127
    lost = {
        header: headers_behind(header, release / "old") - headers_behind(header, prefix / "include/quantscope")
        for header in INTERFACE["headers"]
    }
    assert {header: names for header, names in lost.items() if names} == {}


def test_the_installed_headers_compile_together(prefix, tmp_path):
    folder = prefix / "include/quantscope"
    names = sorted(path.relative_to(folder) for path in folder.rglob("*.h"))
    (tmp_path / "all.cpp").write_text("".join(f"#include <{name}>\n" for name in reversed(names)))
    call("g++", "-std=c++20", "-fsyntax-only", "-I", folder, tmp_path / "all.cpp")


def declarations_in(folder):
    """The public names that the released headers declare, by Clang's account, and the members of each type in order."""
    version = re.search(r"CLANG_TIDY_VERSION=(\d+)", (ROOT / "packaging/versions.env").read_text())[1]
    dump = ["-fsyntax-only", "-Xclang", "-ast-dump=json", "-Xclang", "-ast-dump-filter=quantscope"]
    source = "".join(f"#include <{header}>\n" for header in INTERFACE["headers"])
    text = call(f"clang++-{version}", "-std=c++20", "-I", folder, *dump, "-x", "c++", "-", input=source)
    names, members, aliases = set(), {}, {}

    def visit(node, scope):
        name = f"{scope}::{node['name']}"
        names.add(name)
        if node["kind"] in ("FieldDecl", "EnumConstantDecl"):
            members.setdefault(scope, []).append(node["name"])
        elif node["kind"] == "TypeAliasDecl":
            aliases[name] = f"{scope}::{node['type']['qualType']}"
        elif node["kind"] in ("NamespaceDecl", "CXXRecordDecl", "EnumDecl"):
            is_public = node.get("tagUsed") != "class"
            for child in node.get("inner", []):
                if child["kind"] == "AccessSpecDecl":
                    is_public = child["access"] == "public"
                is_named = "name" in child and child["kind"] not in ("CXXConstructorDecl", "CXXDestructorDecl")
                if is_public and is_named and not child.get("isImplicit"):
                    visit(child, name)

    for part in re.split(r"^(?=\{)", text, flags=re.M)[1:]:
        if (node := json.loads(part))["kind"] == "NamespaceDecl":
            visit(node, "")
    for alias, original in aliases.items():
        names |= {alias + name.removeprefix(original) for name in names if name.startswith(f"{original}::")}
        members[alias] = members.get(original, [])
    return names, members


def test_every_released_name_exists_and_members_keep_their_places(release, prefix):
    """The released tests use only some of the interface."""
    old_names, old_members = declarations_in(release / "old")
    names, members = declarations_in(prefix / "include/quantscope")
    assert "::quantscope::Recipe::rules" in old_names
    assert old_names - names == set()
    assert {name: members.get(name, [])[: len(old)] for name, old in old_members.items()} == old_members


def options_of(command):
    return set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", run(command, "--help").stdout))


@pytest.mark.parametrize("command", INTERFACE["options"])
def test_the_released_options_exist(command):
    assert set(INTERFACE["options"][command]) <= options_of(command)


def keys_in(value, path=""):
    """Such as outputs[].name. The keys that are names of operators or precisions are data, and left out."""
    if isinstance(value, list):
        return set().union(*(keys_in(item, f"{path}[]") for item in value))
    if isinstance(value, dict) and not path.endswith(("executed_operators", "precisions", "recipe")):
        return set().union(*({f"{path}.{key}"} | keys_in(item, f"{path}.{key}") for key, item in value.items()))
    return set()


def keys_by_command(folder: Path):
    model, quantized, overrides = EXAMPLE / "model.onnx", folder / "q.onnx", folder / "o.json"
    data = ["--data", EXAMPLE / "calib", "--eval", EXAMPLE / "eval"]
    commands = {
        "inspect": [model, "--mark", "/warp/*=float32"],
        "calibrate": [model, *data, "-o", folder / "s.qstats"],
        "quantize": [model, *data, "--no-protect", "--full-range", "-o", quantized],
        "analyze": [model, *data, "--sensitivity", "--histograms"],
        "compare": [model, quantized, *data],
        "validate": [quantized, *data],
        "tune": [model, *data, "--min-snr", "20", "--cost", "size"],
        "export": [model, *data, "--format", "qnn", "-o", overrides],
        "check": [model, "--overrides", overrides],
    }
    return {command: keys_in(report(command, *arguments)) for command, arguments in commands.items()}


def test_the_released_json_keys_exist(tmp_path):
    found = keys_by_command(tmp_path)
    assert {command: set(keys) - found[command] for command, keys in INTERFACE["keys"].items()} == {
        command: set() for command in found
    }


def test_the_released_target_file_gives_the_plan_of_the_built_in_one():
    def nodes(target):
        return report("inspect", EXAMPLE / "model.onnx", "--target", target)["nodes"]

    assert nodes(FILES / "version-1.target.json") == nodes("qnn-htp")
