import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from semsim_prolog import installation
from semsim_prolog.cli.main import cli
from semsim_prolog.errors import SetupError
from semsim_prolog.runtime.cache import build_in_cache, verified


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SEMSIM_CACHE", str(tmp_path / "Zoë's cache"))
    return tmp_path / "Zoë's cache"


def toy(name):
    def install(progress):
        progress("downloading", 1, 2_000_000)
        progress("downloading", 2_000_000, 2_000_000)
        build_in_cache(name, lambda folder: (folder / "file").write_text(name), replace=True)

    return installation.Part(name, lambda: f"in {verified(name, name).name}", install)


@pytest.fixture
def toys(cache, monkeypatch):
    monkeypatch.setattr(installation, "PARTS", (toy("one"), toy("two")))


def run(*arguments):
    return CliRunner().invoke(cli, arguments, catch_exceptions=False)


def test_doctor_passes_what_is_really_installed():
    result = run("doctor", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["ok"]) == (0, True)
    assert [part["name"] for part in report["parts"]] == [p.name for p in installation.PARTS]


def test_doctor_gives_a_remedy_for_each_missing_part_and_changes_nothing(cache, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("SEMSIM_SWIPL", raising=False)
    result = run("doctor")
    problems = [line for line in result.stdout.splitlines() if line.startswith("PROBLEM")]
    assert result.exit_code == 1
    assert len(problems) >= len(installation.PARTS) - 1  # pip may have installed spaCy's pipeline
    assert all("semsim-prolog setup" in line for line in problems)
    assert not cache.exists()


def test_an_absent_extra_is_no_problem(toys, monkeypatch):
    monkeypatch.setattr(installation, "EXTRAS", {"shiny": "not-an-installed-package"})
    run("setup")
    result = run("doctor")
    assert result.exit_code == 0
    assert 'pip install ".[shiny]"' in result.stdout


def test_set_up_reports_progress_apart_from_results(toys):
    result = run("setup")
    assert result.stdout == "one: in one\ntwo: in two\n"
    assert result.stderr == "one: downloading 2 MB...\ntwo: downloading 2 MB...\n"


def test_set_up_mends_only_what_is_damaged(toys, cache):
    run("setup")
    (cache / "two" / "file").write_text("damaged")
    assert run("doctor").exit_code == 1
    assert run("setup", "--quiet").output == "two: downloading 2 MB...\n"
    assert run("doctor").exit_code == 0


def test_a_complete_cache_is_not_written_to(toys, cache):
    run("setup")
    for lock in cache.glob(".*.lock"):
        lock.unlink()
    assert run("setup").exit_code == 0
    assert sorted(path.name for path in cache.iterdir()) == ["one", "two"]


def test_a_failure_is_one_message_and_keeps_what_was_done(cache, monkeypatch):
    def offline(progress):
        raise SetupError("Could not download two.")

    monkeypatch.setattr(installation, "PARTS", (toy("one"), toy("two")._replace(install=offline)))
    result = run("setup")
    assert result.exit_code == 1
    assert result.stderr.endswith("...\nError: Could not download two.\n")
    assert verified("one", "one") == cache / "one"


def test_of_two_set_ups_at_once_one_builds_and_the_other_waits(cache):
    script = """
from semsim_prolog.installation import Part, ensure
from semsim_prolog.runtime.cache import build_in_cache, verified

def build(folder):
    print("building", flush=True)
    (folder / "file").write_text(input())

install = lambda progress: build_in_cache("toy", build, replace=True)
part = Part("toy", lambda: str(verified("toy", "toy")), install)
print(ensure(part, lambda activity, *_: print(activity, flush=True)).ok)
"""

    def start():
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        return subprocess.Popen([sys.executable, "-c", script], text=True, **pipes)

    with start() as first:
        assert first.stdout.readline() == "building\n"
        second = start()
        assert second.stdout.readline() == "waiting for another set-up\n"
        assert first.communicate("first\n")[0] == second.communicate()[0] == "True\n"
    assert (cache / "toy" / "file").read_text() == "first"


def test_the_shell_completes_commands():
    request = {"_SEMSIM_PROLOG_COMPLETE": "bash_complete", "COMP_CWORD": "1"}
    result = CliRunner().invoke(cli, env=request | {"COMP_WORDS": "semsim-prolog doc"})
    assert result.stdout == "plain,doctor\n"
