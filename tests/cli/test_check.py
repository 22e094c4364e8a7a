import csv
import io
import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from openpyxl import Workbook

from semsim_prolog.cli.main import cli
from semsim_prolog.errors import WorkerError
from semsim_prolog.tasks.check import cases

SOURCE = "The plant closed in 1990. The union did not strike."
ROWS = [
    {"answer": "In 1990", "asked": "When did the plant close?", "passages": ["It rained.", SOURCE]},
    {"answer": "The plant closed in 1995.", "passages": [{"text": SOURCE}], "faithful": 0},
    {"answer": "=It rained.", "passages": ""},
    {"answer": "", "passages": SOURCE, "faithful": True},
]
TABLE = ("rows.jsonl", "--text", "answer", "--source", "passages", "--question", "asked")


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("source.txt").write_text(SOURCE)
    Path("empty.txt").write_text("")
    Path("rows.jsonl").write_text("\n".join(map(json.dumps, ROWS)))


def check(*arguments, text=None):
    words = ["check", *arguments, "--method", "graded"]
    return CliRunner().invoke(cli, words, input=text, catch_exceptions=False)


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("The plant closed.", [0, 0, 0]),
        ("I don't know.", [0, 0, 0]),
        ("The plant closed. It rained.", [0, 0, 3]),
        ("The plant closed in 1995.", [0, 3, 3]),
    ],
)
def test_fail_on(text, codes):
    options = [], ["--fail-on", "contradicted"], ["--fail-on", "unsupported"]
    runs = [check("-", "--against", "source.txt", *each, text=text) for each in options]
    assert [run.exit_code for run in runs] == codes


def test_json_has_places_in_both_files():
    run = check("-", "--against", "source.txt", "--json", text="The plant closed in 1995.")
    [claim] = json.loads(run.stdout)["claims"]
    [conflict] = claim["conflicts"]
    assert conflict["a"] == {
        "text": "1990", "start": 20, "end": 24, "file": "source.txt", "where": "line 1",
    }  # fmt: skip
    assert (conflict["kind"], conflict["b"]["text"]) == ("date", "1995")


def test_the_terminal_gets_no_control_characters():
    run = check("-", "--against", "source.txt", text="The plant is red.\u202e It \x9b2J burned.")
    assert "Unsupported" in run.stdout
    assert not {"\x9b", "\u202e"} & set(run.stdout)


def test_each_row_of_a_table_gets_a_verdict_or_a_status():
    run = check(*TABLE, "--fail-on", "contradicted")
    rows = list(csv.DictReader(io.StringIO(run.stdout)))
    assert [(row["verdict"], row["status"]) for row in rows] == [
        ("supported", "ok"),
        ("contradicted", "ok"),
        ("", "empty_source"),
        ("nothing_to_check", "ok"),
    ]
    assert (rows[2]["answer"], run.exit_code) == ("'=It rained.", 3)
    first = json.loads(check(*TABLE, "--format", "jsonl").stdout.splitlines()[0])
    assert (first["input"], first["claims"][0]["evidence"][0]["file"]) == (ROWS[0], "passages 2")


@pytest.mark.parametrize(
    ("cell", "file"),
    [(str(["It's wet.", SOURCE]), "passages 2"), (f"[1] {SOURCE}", "passages")],
)
def test_a_cell_may_hold_a_python_list(cell, file):
    table = f'answer,passages\nThe plant closed.,"{cell.replace(chr(34), 2 * chr(34))}"\n'
    run = check("-", *TABLE[1:5], "--format", "jsonl", text=table)
    assert json.loads(run.stdout)["claims"][0]["evidence"][0]["file"] == file


def test_nested_fields_and_those_that_are_missing():
    rows = [
        {"out": {"answer": "The plant closed. It rained."}, "hits": [{"doc": {"body": SOURCE}}]},
        {"out": {"answer": "I don't know."}, "hits": []},
        {"out": {"error": "timeout"}, "hits": [{"doc": {"body": SOURCE}}]},
    ]
    table = "\n".join(map(json.dumps, rows))
    run = check("-", "--text", "out.answer", "--source", "hits.doc.body", text=table)
    found = csv.DictReader(io.StringIO(run.stdout))
    assert [(row["verdict"], row["status"], row["supported_share"]) for row in found] == [
        ("unsupported", "ok", "0.5"),
        ("nothing_to_check", "ok", ""),
        ("", "bad_text", ""),
    ]
    assert "Mean supported share: 0.50, of 1 row" in run.stderr


def test_a_bound_gives_the_same_bytes_and_summary_whatever_the_workers(monkeypatch):
    monkeypatch.setattr(cases, "_CHUNK_CHARACTERS", 1)
    table = """answer,passages,hallucinated
The shop was damaged.,A fire broke out in the shop.,yes
The plant closed.,The plant closed in 1990.,no
"""
    words = ["check", "-", *TABLE[1:5], "--gold", "hallucinated", "--fail-on", "unsupported"]
    usual, one, two = (
        CliRunner().invoke(cli, [*words, *more.split()], input=table)
        for more in ("--jobs 1", "--jobs 1 --min-support 1", "--jobs 2 --min-support 1")
    )
    assert (usual.exit_code, one.exit_code) == (0, 3)
    assert "Errors: 0.0% of faithful rows fail, 100.0% of unfaithful rows pass" in usual.stderr
    assert "Errors: 0.0% of faithful rows fail, 0.0% of unfaithful rows pass" in one.stderr
    assert (one.stdout_bytes, one.stderr) == (two.stdout_bytes, two.stderr)


def test_a_stopped_run_goes_on_where_it_was(monkeypatch):
    monkeypatch.setattr(cases, "_CHUNK_CHARACTERS", 1)
    whole = check(*TABLE, "--gold", "faithful")
    working = cases.check_cases

    def stopping(settings, chunk):
        if chunk[0].text == "":
            raise WorkerError("Stopped.")
        return working(settings, chunk)

    monkeypatch.setattr(cases, "check_cases", stopping)
    assert check(*TABLE, "-o", "out.csv").exit_code == 1
    monkeypatch.setattr(cases, "check_cases", working)
    resumed = check(*TABLE, "--gold", "faithful", "-o", "out.csv").stderr
    assert "Took 3 rows" in resumed and "AUC" in whole.stderr and resumed.endswith(whole.stderr)
    written = whole.stdout_bytes.decode("utf-8-sig")
    assert Path("out.csv").read_text("utf-8-sig").split() == written.split()


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["source.txt"], 2, "Name the sources"),
        (["source.txt", "--against", "source.txt", "-o", "a.csv"], 2, "-o is for a table"),
        ([*TABLE, "--min-support", "70"], 2, "0<=x<=1"),
        ([*TABLE, "--min-support", "nan"], 2, "from 0 to 1"),
        ([*TABLE, "--gold", "asked"], 1, "line 1: the gold label 'When did"),
        (["source.txt", "--against", "source.txt", "--gold", "a"], 2, "--gold is for a table"),
        ([*TABLE, "--json"], 2, "--json is for one text"),
        (["source.txt", "--against", "empty.txt"], 1, "empty.txt is empty"),
        (["empty.txt", "--against", "source.txt", "--html", "source.txt"], 1, "source.txt"),
        (["rows.jsonl", "--text", "answer", "--source", "none"], 1, "has no column 'none'"),
    ],
)
def test_a_mistake_gets_a_message(arguments, code, message):
    run = check(*arguments)
    assert (run.exit_code, message in run.stderr) == (code, True)
    assert Path("source.txt").read_text() == SOURCE


@pytest.mark.parametrize(
    ("options", "code"),
    [(["a_entails_b"], 0), (["equivalent"], 3), (["related", "--method", "lft-full"], 2)],
)
def test_compare_expects_a_verdict(options, code):
    words = ["compare", "A poodle barks.", "A dog barks.", "--expect", *options]
    assert CliRunner().invoke(cli, words).exit_code == code


def test_a_gate_objects_to_sheets_that_were_not_read():
    book = Workbook()
    for sheet in (book.active, book.create_sheet("More")):
        sheet.append(["answer", "passages"])
        sheet.append(["The plant closed.", SOURCE])
    book.save("rows.xlsx")
    table = "rows.xlsx", "--text", "answer", "--source", "passages", "--fail-on", "contradicted"
    result = check(*table, "--format", "jsonl")
    assert result.exit_code == 3
    assert [part["where"] for part in json.loads(result.stdout)["unread"]] == ["sheet More"]
    assert check(*table, "--sheet", "More").exit_code == 0
