from dataclasses import fields

import pytest

from semsim_prolog.errors import OutputError
from semsim_prolog.logic import Span
from semsim_prolog.methods.protocol import Settings, UserFile
from semsim_prolog.results import Conflict, Coverage, Match, Result
from semsim_prolog.tasks.checkpoint import checkpoint_path, open_checkpoint

UP, DOWN = Span("up", 0, 2), Span("down\ud800", 0, 5)
FULL = Result(
    *("up", "down\ud800", "graded", 1.25, "ok", "contradiction", Coverage(0.5, 0.25)),
    *((Conflict("antonym", UP, DOWN, "opposites"),), (Match(UP, DOWN, "antonym"),), (UP,), (DOWN,)),
    *(("a doubt",), {"proof_score": 0.1}),
)
EMPTY = Result("", "x", "graded", None, "empty")
FIRST, SECOND = [(FULL.a, FULL.b)], [(EMPTY.a, EMPTY.b)]
SETTINGS = Settings(glossary=UserFile("terms.csv", b"one"))


@pytest.fixture
def stopped(tmp_path):
    path = tmp_path / "out.csv.resume"
    with pytest.raises(KeyboardInterrupt), open_checkpoint(path, SETTINGS) as checkpoint:
        checkpoint.save(FIRST, [FULL])
        checkpoint.save(SECOND, [EMPTY])
        raise KeyboardInterrupt
    return path


def test_every_field_comes_back_and_success_removes_the_file(stopped):
    assert [field.name for field in fields(FULL) if not getattr(FULL, field.name)] == [
        "forms",
        "trace",
    ]
    with open_checkpoint(stopped, SETTINGS) as checkpoint:
        assert checkpoint.recall(FIRST) == [FULL]
        assert checkpoint.recall(SECOND) == [EMPTY]
        assert checkpoint.recall(FIRST) is None
    assert not stopped.exists()


@pytest.mark.parametrize(
    ("pairs", "settings", "resume"),
    [
        (SECOND, SETTINGS, True),
        (FIRST, Settings(glossary=UserFile("terms.csv", b"two")), True),
        (FIRST, SETTINGS, False),
    ],
    ids=["other rows", "other glossary", "--no-resume"],
)
def test_results_of_another_run_are_not_used(stopped, pairs, settings, resume):
    with open_checkpoint(stopped, settings, resume=resume) as checkpoint:
        assert checkpoint.recall(pairs) is None


def test_a_half_written_record_is_written_again(stopped):
    stopped.write_bytes(stopped.read_bytes()[:-3])
    with pytest.raises(KeyboardInterrupt), open_checkpoint(stopped, SETTINGS) as checkpoint:
        assert (checkpoint.recall(FIRST), checkpoint.recall(SECOND)) == ([FULL], None)
        checkpoint.save(SECOND, [EMPTY])
        raise KeyboardInterrupt
    with open_checkpoint(stopped, SETTINGS) as checkpoint:
        assert (checkpoint.recall(FIRST), checkpoint.recall(SECOND)) == ([FULL], [EMPTY])


def test_a_users_file_of_that_name_is_left_alone(tmp_path):
    path = checkpoint_path(tmp_path / "my")
    path.write_text("Curriculum vitae")
    with pytest.raises(OutputError, match="in the way"), open_checkpoint(path, SETTINGS):
        pass
    assert path.read_text() == "Curriculum vitae"
