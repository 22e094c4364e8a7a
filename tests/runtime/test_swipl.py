import os
import shlex
import subprocess
import sys

import pytest

from semsim_prolog.errors import SetupError
from semsim_prolog.runtime import swipl
from semsim_prolog.runtime.progress import no_progress

pytestmark = pytest.mark.skipif(os.name != "posix", reason="The false programs are shell scripts")


@pytest.fixture(scope="module")
def real():
    return swipl.find_swipl()


@pytest.fixture
def imitate(real, cache, tmp_path, monkeypatch):
    """Puts a `swipl` in a folder, by default the only one on PATH, with some variables changed."""
    monkeypatch.delenv("SEMSIM_SWIPL", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    major, minor, patch = map(int, real.version.split("."))
    truth = {
        "PLVERSION": f"{major}{minor:02}{patch:02}",
        "PLBASE": real.home,
        "PLLIBSWIPL": real.library,
    }

    def write(folder=tmp_path, script="", **changed):
        lines = [shlex.quote(f'{name}="{value}";') for name, value in (truth | changed).items()]
        folder.mkdir(parents=True, exist_ok=True)
        program = folder / "swipl"
        program.write_text(f"#!/bin/sh\n{script}\nprintf '%s\\n' {' '.join(lines)}\n")
        program.chmod(0o755)
        return program

    return write


def test_the_real_one_can_be_embedded_whatever_home_is_inherited(real, tmp_path, monkeypatch):
    monkeypatch.setenv("SWI_HOME_DIR", str(tmp_path))
    assert swipl.check() == f"{real.version}, {real.executable}"


def test_the_users_choice_comes_first_then_the_fetched_one(imitate, cache, tmp_path, monkeypatch):
    assert imitate() == swipl.find_swipl().executable
    assert imitate(cache / "swi-prolog-9.2.9" / "bin") == swipl.find_swipl().executable
    chosen = imitate(tmp_path / "Zoë's own")
    monkeypatch.setenv("SEMSIM_SWIPL", str(chosen))
    assert swipl.find_swipl().executable == chosen


def test_none_at_all_names_the_remedies(imitate):
    with pytest.raises(SetupError, match=r"not installed.*semsim-prolog setup"):
        swipl.find_swipl()


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"PLVERSION": "80402"}, "it is 8.4.2, and 9.0.4 or later is needed"),
        ({"PLVERSION": "90300"}, "is of another version"),
        ({"PLLIBSWIPL": ""}, "no shared library"),
        ({"PLLIBSWIPL": __file__}, "fails to start"),
        ({"PLBASE": "/nowhere"}, "no boot file"),
        ({"script": "echo hello; exit"}, "does not answer as SWI-Prolog does"),
        ({"script": "echo libgmp is missing >&2; exit 127"}, "libgmp is missing"),
    ],
)
def test_an_unusable_one_is_explained(imitate, fault, cause):
    imitate(**fault)
    with pytest.raises(SetupError, match=f"Cannot use .*{cause}.*semsim-prolog setup"):
        swipl.check()


def test_one_without_the_libraries_that_we_load_is_unusable(imitate, monkeypatch):
    imitate()
    monkeypatch.setattr(swipl, "PACKAGED_LIBRARIES", ("lists", "moved|lists", "left_out"))
    with pytest.raises(SetupError, match=r"lacks library\(left_out\)"):
        swipl.check()


def test_set_up_does_not_hide_a_wrong_choice(channel, tmp_path, monkeypatch):
    monkeypatch.setenv("SEMSIM_SWIPL", str(tmp_path / "absent"))
    with pytest.raises(SetupError, match=r"no such program.*SEMSIM_SWIPL"):
        swipl.install(no_progress)


@pytest.mark.parametrize(
    ("system", "machine", "command"),
    [("Darwin", "arm64", "brew"), ("Windows", "AMD64", "winget"), ("Linux", "aarch64", "apt")],
)
def test_a_platform_without_a_build_is_told_at_once(
    imitate, channel, cache, monkeypatch, system, machine, command
):
    monkeypatch.setattr("platform.system", lambda: system)
    monkeypatch.setattr("platform.machine", lambda: machine)
    with pytest.raises(SetupError, match=f"only for Linux on x86-64. Install it .`{command} inst"):
        swipl.install(no_progress)
    assert not cache.exists()


def test_an_accented_path_opens_in_the_c_locale(real, tmp_path):
    (file := tmp_path / "Zoë's facts.pl").write_text(":- write(loaded).")
    script = """
import os, subprocess, sys
from semsim_prolog.runtime.swipl import find_swipl
swipl = find_swipl()
subprocess.run([swipl.executable, "-g", "halt", sys.argv[1]], env=os.environ | swipl.environment())
"""
    command = [sys.executable, "-c", script, file]
    assert subprocess.check_output(command, env=os.environ | {"LC_ALL": "C"}) == b"loaded"


@pytest.mark.parametrize("place", ["swipl/bin/libswipl.dll", "Frameworks/libswipl.9.dylib"])
def test_an_unreported_library_is_found_as_windows_and_macos_lay_it_out(imitate, tmp_path, place):
    for file in (tmp_path / "app" / place, tmp_path / "app/swipl/boot.prc"):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    imitate(PLBASE=tmp_path / "app/swipl", PLLIBSWIPL="")
    assert swipl.find_swipl().library == tmp_path / "app" / place
