from contextlib import suppress
from dataclasses import fields

import pytest

from semsim_prolog.errors import OutputError
from semsim_prolog.logic import Span
from semsim_prolog.methods.protocol import Settings, UserFile
from semsim_prolog.results import Assumption, Conflict, Coverage, Match, Obstacle, Result
from semsim_prolog.tasks.checkpoint import resumable
from semsim_prolog.tasks.workers.executors import SerialExecutor

UP, DOWN = Span("up", 0, 2), Span("down\ud800", 0, 5)
FULL = Result(
    *("up", "down\ud800", "graded", 1.25, "ok", "contradiction", Coverage(0.5, 0.25)),
    *((Conflict("antonym", UP, DOWN, "opposites"),), (Match(UP, DOWN, "antonym"),), (UP,), (DOWN,)),
    *(("a doubt",), {"proof_score": 0.1}),
    obstacles=(Obstacle("a_to_b", "word", True, None, DOWN, "nothing proves it"),),
    basis="assumed",
    assumptions=(Assumption(UP, DOWN, 0.9, "excludes"),),
    arithmetic=("5 - 4 = 1", "1 / 4 = 25%"),
)
EMPTY = Result("", "x", "graded", None, "empty")
RESULTS = {"first": [FULL], "second": [EMPTY]}
SETTINGS = Settings(glossary=UserFile("terms.csv", b"one"))


def run(output, chunks, settings=SETTINGS, *, stop=False, resume=True):
    """The chunks that had to be worked on."""
    worked = []

    def work(chunk):
        worked.append(chunk)
        return RESULTS[chunk]

    with (
        suppress(KeyboardInterrupt),
        resumable(SerialExecutor(), output, settings, print, resume=resume) as executor,
    ):
        assert list(executor.map(work, chunks)) == [RESULTS[chunk] for chunk in chunks]
        if stop:
            raise KeyboardInterrupt
    return worked


@pytest.fixture
def stopped(tmp_path):
    run(tmp_path / "out.csv", ["first", "second"], stop=True)
    return tmp_path / "out.csv"


def test_every_field_comes_back_and_success_removes_the_file(stopped):
    unset = [field.name for field in fields(FULL) if not getattr(FULL, field.name)]
    assert unset == ["forms", "trace", "derivation"]
    assert run(stopped, ["first", "second", "first"]) == ["first"]
    assert not list(stopped.parent.iterdir())


@pytest.mark.parametrize(
    ("chunk", "settings", "resume"),
    [
        ("second", SETTINGS, True),
        ("first", Settings(glossary=UserFile("terms.csv", b"two")), True),
        ("first", SETTINGS, False),
    ],
    ids=["other rows", "other glossary", "--no-resume"],
)
def test_results_of_another_run_are_not_used(stopped, chunk, settings, resume):
    assert run(stopped, [chunk], settings, resume=resume) == [chunk]


def test_a_half_written_record_is_written_again(stopped):
    saved = stopped.with_name("out.csv.resume")
    saved.write_bytes(saved.read_bytes()[:-3])
    assert run(stopped, ["first", "second"], stop=True) == ["second"]
    assert run(stopped, ["first", "second"]) == []


def test_a_users_file_of_that_name_is_left_alone(tmp_path):
    (path := tmp_path / "my.resume").write_text("Curriculum vitae")
    with pytest.raises(OutputError, match="in the way"):
        run(tmp_path / "my", [])
    assert path.read_text() == "Curriculum vitae"
