"""`score` as a real process: its workers, signals, pipes and disks."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from semsim_prolog.cli.main import cli

resource = pytest.importorskip("resource", reason="needs POSIX signals and limits")

# Small chunks let a short table behave like a long run. A background job inherits a deaf SIGINT.
PROGRAM = """
import signal
from semsim_prolog.tasks import scoring
from semsim_prolog.cli.main import main
scoring.CHUNK_CHARACTERS = 2000
signal.signal(signal.SIGINT, signal.default_int_handler)
main()
"""
ROWS = 1000


def start(*arguments, **options):
    command = [sys.executable, "-c", PROGRAM, "score", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, **pipes | options)


def finish(process, code):
    output, errors = process.communicate(timeout=300)
    assert process.returncode == code, errors
    assert b"Traceback" not in errors and b"Exception" not in errors
    return output, errors.decode()


def has_saved_rows(output):
    checkpoint = output.with_name(f"{output.name}.resume")
    return checkpoint.exists() and checkpoint.stat().st_size > 100


@pytest.fixture(scope="module")
def pairs(tmp_path_factory):
    path = tmp_path_factory.mktemp("l'été à Paris") / "my 'pairs' é.csv"
    rows = (f"{n:04},The café sold {n} cakes.,The shop sold {n % 7} pies.\n" for n in range(ROWS))
    path.write_text("id,a,b\n" + "".join(rows), encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def expected(pairs):
    output = CliRunner().invoke(cli, ["score", str(pairs), "--jobs", "1"]).stdout_bytes
    assert output.count(b",ok,") == ROWS
    return output


def test_ctrl_c_stops_the_workers_and_the_run_resumes_to_the_same_bytes(
    pairs, expected, tmp_path, wait_until
):
    output = tmp_path / "l'été.csv"
    process = start(pairs, "--jobs", 2, "-o", output, start_new_session=True)
    wait_until(lambda: has_saved_rows(output))
    os.killpg(process.pid, signal.SIGINT)
    # The pipes close only when the workers, which share them, have gone too.
    assert "Repeat the command" in finish(process, 1)[1]
    assert [path.name for path in tmp_path.iterdir()] == ["l'été.csv.resume"]

    plain = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert "Took" in finish(start(pairs, "--jobs", 2, "-o", output, env=plain), 0)[1]
    assert output.read_bytes() == expected
    assert list(tmp_path.iterdir()) == [output]


def test_a_cluster_that_loses_a_worker_gives_the_same_bytes(
    pairs, expected, cluster, tmp_path, wait_until
):
    output = tmp_path / "out.csv"
    doomed = cluster.add_worker()
    process = start(pairs, "--scheduler", cluster.address, "-o", output)
    wait_until(lambda: has_saved_rows(output))
    doomed.kill()
    assert not output.exists()
    cluster.add_worker()
    finish(process, 0)
    assert output.read_bytes() == expected


@pytest.fixture
def unscorable(tmp_path):
    """Rows that fill a disk or a pipe without the time it takes to load the parser."""
    path = tmp_path / "empty.csv"
    path.write_text("id,a,b\n" + "".join(f"{n:0100},,\n" for n in range(3000)))
    return path


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx", "out.html"])
def test_a_full_disk_leaves_the_old_output_whole(unscorable, name):
    (output := unscorable.with_name(name)).write_text("old")

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    _, errors = finish(start(unscorable, "--jobs", 1, "-o", output, preexec_fn=limit), 1)
    assert ("set TMPDIR" if name == "out.xlsx" else f"Cannot write {output}") in errors
    assert output.read_text() == "old"
    assert not list(output.parent.glob("*.part"))


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_behind_standard_output(unscorable):
    with Path("/dev/full").open("wb") as full:
        _, errors = finish(start(unscorable, "--jobs", 1, stdout=full), 1)
    assert "No space left on device" in errors


def test_a_closed_pipe_ends_the_run_quietly(unscorable):
    process = start(unscorable, "--a", "a", "--b", "b", "--jobs", 1)
    assert process.stdout.readline().startswith(b"id,a,b,score")
    process.stdout.close()
    assert finish(process, 1)[1] == ""


def test_a_redirected_input_is_not_overwritten(unscorable):
    before = unscorable.read_bytes()
    with unscorable.open("rb") as source, unscorable.open("ab") as target:
        assert "would overwrite" in finish(start("-", "-o", unscorable, stdin=source), 1)[1]
        assert "would overwrite" in finish(start(unscorable, stdout=target), 1)[1]
    assert unscorable.read_bytes() == before


def test_no_room_for_a_copy_of_standard_input(unscorable):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    with unscorable.open("rb") as source:
        assert "set TMPDIR" in finish(start("-", stdin=source, preexec_fn=limit), 1)[1]
