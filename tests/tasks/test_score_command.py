import csv
import io
import json
import os
from itertools import islice
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner

from semsim_prolog.cli.main import cli
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.tables.destination import sole_writer
from semsim_prolog.tasks import scoring
from semsim_prolog.tasks.checkpoint import resumable
from semsim_prolog.tasks.workers.executors import SerialExecutor

DOG, CAT = "A dog is barking.", "The cat sleeps."
PAIRS = f"id,a,b\n007,{DOG},{DOG}\n008,{DOG},\n009,{DOG},{CAT}\n"


@pytest.fixture(autouse=True)
def pairs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pairs.csv").write_text(PAIRS)
    return tmp_path / "pairs.csv"


def score(*arguments, code=0, method="lft-full", **options):
    result = CliRunner().invoke(
        cli, ["score", "--method", method, *arguments], catch_exceptions=False, **options
    )
    assert result.exit_code == code, result.output
    return result


def files():
    return sorted(path.name for path in Path.cwd().iterdir())


def records(text, delimiter=","):
    return list(csv.DictReader(io.StringIO(text, newline=""), delimiter=delimiter))


def test_each_row_comes_out_in_order_with_its_columns_and_a_status():
    result = score("pairs.csv")
    assert result.stdout.splitlines()[:3] == [
        "id,a,b,score,status,warnings",
        f"007,{DOG},{DOG},5.0,ok,",
        f"008,{DOG},,,empty,",
    ]
    assert records(result.stdout)[2]["id"] == "009"
    assert "Could not score 1 of 3 rows: 1 empty." in result.stderr


def test_an_over_long_cell_gets_a_status_and_is_kept_whole():
    long = "word " * 5000
    (row,) = records(score("-", input=f"a\tb\n{long}\t{DOG}\n").stdout)
    assert (row["a"], row["score"], row["status"]) == (long, "", "too_long")


def test_json_lines_keep_the_types_of_their_values():
    record = {"id": 7, "tags": ["x", None], "a": DOG, "b": DOG}
    line = json.loads(score("-", "--format", "jsonl", input=json.dumps(record)).stdout)
    assert (line["score"], line["status"], line["input"]) == (5, "ok", record)


def test_the_format_follows_the_name_and_text_stays_text(pairs):
    pairs.write_text(f"=id,a,b\n=1+1,{DOG},<img src=x>\n-5,{DOG},{DOG}\n")
    for name in ("out.tsv", "out.xlsx", "out.HTML"):
        assert score("pairs.csv", "-o", name).stdout == ""
    tsv = records((pairs.parent / "out.tsv").read_text(), "\t")
    assert [row["'=id"] for row in tsv] == ["'=1+1", "-5"]
    sheet = openpyxl.load_workbook("out.xlsx").active
    assert [(cell.value, cell.data_type) for cell in sheet["A"]][1:] == [("=1+1", "s"), ("-5", "s")]
    page = (pairs.parent / "out.HTML").read_text()
    assert DOG in page and "<img" not in page
    assert records(score("pairs.csv", "--no-escape-formulas").stdout)[0]["=id"] == "=1+1"
    assert files() == ["out.HTML", "out.tsv", "out.xlsx", "pairs.csv"]


def test_a_column_called_score_stays_the_users():
    result = score("-", input=f"a,b,Score\n{DOG},{DOG},3\n")
    assert result.stdout.splitlines() == [
        "a,b,Score,semsim_score,status,warnings",
        f"{DOG},{DOG},3,5.0,ok,",
    ]
    assert "semsim_score" in result.stderr


def test_a_header_alone_gives_a_header_alone():
    assert score("-", input="a,b\n").stdout == "a,b,score,status,warnings\n"


@pytest.mark.parametrize("make_alias", [os.symlink, os.link])
def test_no_input_is_overwritten_under_any_name(pairs, make_alias):
    make_alias("pairs.csv", "alias.csv")
    assert "would overwrite" in score("pairs.csv", "-o", "alias.csv", code=1).stderr
    refusal = score("-", "--glossary", "pairs.csv", "-o", "alias.csv", input=PAIRS, code=1)
    assert "would overwrite" in refusal.stderr
    assert pairs.read_text() == PAIRS


@pytest.mark.parametrize("command", ["score", "match", "kb", "train"])
def test_a_file_that_another_run_is_writing_is_refused_under_any_name(command):
    Path("alias.csv").symlink_to("out.csv")
    with sole_writer(Path("out.csv")):
        for _ in range(2):  # a refused run leaves the lock standing
            result = CliRunner().invoke(cli, [command, "pairs.csv", "-o", "alias.csv"])
            assert (result.exit_code, "Another run is writing" in result.stderr) == (1, True)
    assert files() == ["alias.csv", "pairs.csv"]


@pytest.mark.parametrize(
    ("option", "content"), [("--glossary", "term,relation,other\n"), ("--rules", "% None yet.\n")]
)
def test_knowledge_without_entries_gets_a_note(option, content):
    Path("mine").write_text(content)
    notes = score("pairs.csv", option, "mine").stderr.splitlines()
    assert notes.count("mine has no entries, so it changes nothing.") == 1


def test_a_fault_on_the_last_line_leaves_the_old_output_and_prints_no_row(pairs):
    pairs.write_text(f"{PAIRS}010,one, two,three\n")
    (old := pairs.with_name("out.csv")).write_text("old")
    assert "line 5" in score("pairs.csv", "-o", "out.csv", code=1).stderr
    assert score("pairs.csv", code=1).stdout == ""
    assert old.read_text() == "old"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_named_pipe_is_written_to_and_not_replaced():
    os.mkfifo("pipe")
    with os.fdopen(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)) as reader:
        score("pairs.csv", "-o", "pipe")
        assert reader.read() == score("pairs.csv").stdout
    assert Path("pipe").is_fifo()


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["-o", "out.parquet"], 2, "give --format"),
        (["--jobs", "2", "--scheduler", "127.0.0.1:1"], 2, "Give one"),
        (["-o", "missing/out.csv"], 1, "there is no folder"),
        (["--a", "question"], 1, "has no column 'question'"),
    ],
)
def test_wrong_options_are_explained(arguments, code, message):
    assert message in score("pairs.csv", *arguments, code=code).stderr


def test_a_row_does_not_depend_on_its_neighbours(monkeypatch):
    together = score("pairs.csv", "--format", "jsonl").stdout
    monkeypatch.setattr(scoring, "CHUNK_CHARACTERS", 1)
    assert score("pairs.csv", "--format", "jsonl").stdout == together


def test_a_resumed_run_scores_only_what_is_new_or_changed(pairs, monkeypatch):
    real, scored, stop_at = scoring._score_pairs, [], [(DOG, CAT)]

    def watched(settings, chunk):
        if chunk == stop_at:
            raise KeyboardInterrupt
        scored.extend(chunk)
        return real(settings, chunk)

    monkeypatch.setattr(scoring, "CHUNK_CHARACTERS", 1)
    monkeypatch.setattr(scoring, "_score_pairs", watched)
    assert "2 scored rows are kept" in score("pairs.csv", "-o", "out.csv", code=1).stderr
    assert files() == ["out.csv.resume", "pairs.csv"]

    pairs.write_text(PAIRS.replace(f"008,{DOG},", f"008,{CAT},{CAT}"))
    scored.clear()
    stop_at.clear()
    score("pairs.csv", "-o", "out.csv")
    assert scored == [(CAT, CAT), (DOG, CAT)]
    assert pairs.with_name("out.csv").read_text() == score("pairs.csv").stdout
    assert files() == ["out.csv", "pairs.csv"]


def test_a_run_that_stops_before_it_has_read_its_progress_gives_no_count(tmp_path):
    def stop_after(chunks):
        told = []
        with (
            pytest.raises(OSError, match="full"),
            resumable(SerialExecutor(), tmp_path / "out.csv", Settings(), told.append) as executor,
        ):
            [*islice(executor.map(list, ["ab", "cd", "ef"]), chunks)]
            raise OSError("full")
        return told[0]

    assert stop_after(2).startswith("4 scored rows")
    assert stop_after(1).startswith("The scored rows")
