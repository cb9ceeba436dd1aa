"""The archive needs only what it says, and says what it carries. packaging/try_clean.sh tries it in bare systems."""

import os
import re
import subprocess
from functools import cache
from pathlib import Path

import pytest
from conftest import BUILD, ROOT
from installed_files import notices_by_file, output_of

MANUAL = (ROOT / "docs/install.md").read_text()
PACKAGE_OF = dict(re.findall(r"^([^#\s]+) +(\S+)$", (ROOT / "packaging/system_libraries.txt").read_text(), re.M))
C_LIBRARY = {name for name, package in PACKAGE_OF.items() if package == "libc6"}


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("archive")
    output_of("cpack", "-G", "TGZ", "-B", folder, cwd=BUILD)
    (unpacked := folder / "any place").mkdir()
    output_of("tar", "xf", *folder.glob("*.tar.gz"), "-C", unpacked, "--strip-components=1")
    return unpacked


def binaries_in(archive):
    files = [*archive.glob("bin/*"), *archive.glob("lib/quantscope/**/*")]
    return [file for file in files if file.is_file() and not file.is_symlink()]


@cache
def needs_of(file):
    return re.findall(r"\(NEEDED\).*\[(.*)\]", output_of("readelf", "--dynamic", file))


def taken_from_the_system(archive, program, plugins):
    """What the loader finds outside the archive, of that which a file inside it asks for."""
    # A preloaded plug-in is resolved with the program's search path, as it is when the program opens it.
    environment = os.environ | {"LD_TRACE_LOADED_OBJECTS": "1", "LD_PRELOAD": ":".join(map(str, plugins))}
    trace = output_of(archive / program, env=environment, cwd=archive)
    assert "not found" not in trace
    assert all(str(plugin) in trace for plugin in plugins)
    inside = {
        name: Path(path) for name, path in re.findall(r"^\t(\S+) => (.*) \(0x", trace, re.M) if str(archive) in path
    }
    users = [archive / program, *(archive / plugin for plugin in plugins), *inside.values()]
    return {name for user in users for name in needs_of(user)} - inside.keys()


def plugins_in(archive, *patterns):
    folder = archive / "lib/quantscope/plugins"
    return [file.relative_to(archive) for pattern in patterns for file in folder.glob(pattern)]


def test_the_window_takes_from_the_system_just_the_listed_libraries(archive):
    assert taken_from_the_system(archive, "bin/quantscope", plugins_in(archive, "**/*.so")) == PACKAGE_OF.keys()


def test_the_command_line_takes_only_the_c_library(archive):
    plugins = plugins_in(archive, "qt/imageformats/*.so", "heif/*.so")
    assert taken_from_the_system(archive, "bin/quantscope-cli", plugins) <= C_LIBRARY


def test_the_helper_forces_no_bundled_library_on_the_users_runtime(archive):
    helper = archive / "lib/quantscope/quantscope-runner"
    assert set(needs_of(helper)) <= C_LIBRARY
    assert "PATH)" not in output_of("readelf", "--dynamic", helper)


def test_plugins_come_from_the_archive_whatever_the_environment_says(archive, small, tmp_path):
    system_plugins = output_of("qtpaths6", "--plugin-dir").strip()
    environment = os.environ | {"QT_PLUGIN_PATH": system_plugins, "LD_DEBUG": "files"}
    pictures = ["calibrate", small[0], "--data", ROOT / "tests/fuzz/images/turned.webp", "-o", "s"]
    for program, arguments, plugin in [
        ("quantscope", ["--screenshot", "window.png"], "libqoffscreen.so"),
        ("quantscope-cli", pictures, "libqwebp.so"),
    ]:
        command = [archive / "bin" / program, *arguments]
        log = subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, text=True, check=True).stderr
        opened = [Path(path) for path in re.findall(r"file=(/.*) \[\d+\];  dynamically loaded", log)]
        assert plugin in {path.name for path in opened}
        assert [path for path in opened if not path.is_relative_to(archive)] == []


def test_every_bundled_file_has_its_notice(archive):
    notices = notices_by_file(archive)
    bundled = [*binaries_in(archive), *archive.glob("share/quantscope/translations/*")]
    names = {str(file.relative_to(archive)) for file in bundled if "quantscope" not in file.name}
    assert "lib/quantscope/libQt6Core.so.6" in names
    assert names | {"include/quantscope/fmt", "include/quantscope/nlohmann"} == notices.keys()
    assert all(notices.values())
    for name in ("Apache-2.0", "GPL-2", "GPL-3", "LGPL-2.1", "LGPL-3"):
        assert (archive / "share/doc/quantscope/common-licenses" / name).is_file()


def test_the_manual_lists_the_packages_that_the_window_needs():
    command = re.search(r"^sudo apt install (libegl1 .*)", MANUAL.replace("\\\n", ""), re.M)[1]
    assert {name for name in command.split() if name.startswith("lib")} == set(PACKAGE_OF.values()) - {"libc6"}


def test_the_manual_names_the_oldest_c_library(archive):
    if 'VERSION_ID="12"' not in Path("/etc/os-release").read_text():
        pytest.skip("The manual speaks of the archive that is built on Debian 12")
    needed = re.findall(r"Name: GLIBC_2\.(\d+)", output_of("readelf", "--version-info", *binaries_in(archive)))
    assert f"glibc 2.{max(map(int, needed))} or newer" in MANUAL
