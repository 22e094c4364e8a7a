import csv
import io
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from semsim_prolog.cli.main import cli
from semsim_prolog.tasks.match import matching

TICKETS = """id,title
T1,The printer jams on thick paper.
T2,The customer cannot reset the password.
T3,
T4,The printer jams on thick paper.
T5,The customer cannot reset the old password.
T6,Copper conducts electricity.
"""


@pytest.fixture(autouse=True)
def tickets(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("tickets.csv").write_text(TICKETS)


def match(*arguments, code=0, **options):
    result = CliRunner().invoke(cli, ["match", *arguments], catch_exceptions=False, **options)
    assert result.exit_code == code, result.output
    return result


def table(result, *columns):
    rows = csv.DictReader(io.StringIO(result.stdout))
    return [tuple(row[column] for column in columns) for row in rows]


def test_every_sentence_gets_its_match_or_a_status_and_never_itself():
    result = match("tickets.csv", "--top", "1", "--min-score", "3")
    assert table(result, "line", "id", "other_line", "other_id", "status") == [
        ("2", "T1", "5", "T4", "ok"),
        ("3", "T2", "6", "T5", "ok"),
        ("4", "T3", "", "", "empty"),
        ("5", "T4", "2", "T1", "ok"),
        ("6", "T5", "3", "T2", "ok"),
        ("7", "T6", "", "", "no_match"),
    ]
    assert "1 of 6 sentences in tickets.csv: 1 empty" in result.stderr


def test_pairs_only_lists_each_pair_once():
    result = match("tickets.csv", "--min-score", "3", "--pairs-only")
    assert table(result, "id", "other_id") == [("T1", "T4"), ("T2", "T5")]


def test_a_match_has_the_result_that_score_gives_the_pair():
    text = "Thick paper jams the printer."
    options = ["--format", "jsonl"]
    output = match("-", "--against", "tickets.csv", "--top", "2", *options, input=text).stdout
    first, second = map(json.loads, output.splitlines())
    assert (first["rank"], first["other"]["id"], second["other"]["id"]) == (1, "T1", "T4")
    pair = json.dumps({"a": text, "b": first["other"]["title"]})
    scored = json.loads(CliRunner().invoke(cli, ["score", "-", *options], input=pair).stdout)
    assert first.items() >= (scored | {"input": {"text": text}}).items()


def test_contradictions_and_role_swaps_surface_from_among_duplicates():
    lines = [
        *["The tenant pays the landlord."] * 30,
        "The landlord pays the tenant.",
        "The tenant does not pay the landlord.",
        *(f"The orchestra rehearsed piece number {number}." for number in range(120)),
    ]
    Path("list.txt").write_text("\n".join(lines))

    def others(*options):
        result = match("-", "--against", "list.txt", *options, input=lines[0])
        return sorted(int(line) for (line,) in table(result, "other_line"))

    assert others("--min-score", "4.9") == [1, 2, 3, 31, 32]
    assert others("--top", "1") == [1]
    assert others("--top", "1", "--conflicts") == [1, 31, 32]


def test_a_role_swap_between_sentences_about_different_things_is_not_added():
    text = "The client sends the report to the server.\nThe server sends the key to the client.\n"
    assert "role_swap" in match("-", input=text).stdout
    assert table(match("-", "--min-score", "4.9", input=text), "status") == [("no_match",)] * 2


def test_the_index_knows_the_glossary():
    Path("terms.csv").write_text("term,relation,other\nPSU,synonym,power supply unit\n")
    parts = (f"The p{number} failed.\n" for number in range(120))
    Path("list.txt").write_text("".join([*parts, "The power supply unit failed.\n"]))
    options = ["--against", "list.txt", "--top", "1", "--glossary", "terms.csv"]
    assert table(match("-", *options, input="The PSU failed."), "other_line") == [("121",)]


def test_workers_give_the_same_bytes():
    assert match("tickets.csv", "--jobs", "2").stdout == match("tickets.csv", "--jobs", "1").stdout


@pytest.mark.parametrize(
    ("again", "taken"), [([], 3), (["--candidates", "1"], 0), (["--no-resume"], 0)]
)
def test_a_stopped_run_goes_on_unless_the_search_has_changed(again, taken, monkeypatch):
    real, proved = matching._prove, []

    def watched(settings, chunk):
        proved.append(chunk)
        if len(proved) == 4:
            raise KeyboardInterrupt
        return real(settings, chunk)

    monkeypatch.setattr(matching, "CHUNK_CHARACTERS", 1)
    monkeypatch.setattr(matching, "_prove", watched)
    usual = ["tickets.csv", "--pairs-only", "--format", "jsonl"]
    assert "3 scored rows are kept" in match(*usual, "-o", "out", code=1).stderr
    assert ("Took 3 rows" in match(*usual, *again, "-o", "out").stderr) == bool(taken)
    assert len(proved) == 4 + 6 - taken
    assert Path("out").read_text() == match(*usual, *again).stdout
    assert not Path("out.resume").exists()


def test_a_list_of_one_has_no_match():
    assert table(match("-", input="A dog barks.\n"), "status") == [("no_match",)]


def test_a_least_score_that_nothing_could_reach_is_refused():
    assert "takes a number" in match("tickets.csv", "--min-score", "nan", code=2).stderr


def test_the_other_list_is_not_overwritten():
    result = match("-", "--against", "tickets.csv", "-o", "tickets.csv", input="A dog.", code=1)
    assert "would overwrite" in result.stderr
    assert Path("tickets.csv").read_text() == TICKETS


def test_a_review_leads_with_duplicates_and_contradictions():
    lines = [
        "The display shall show the time in green.",
        "The display shall show the date in green.",
        "The operator shall inspect the pump.",
        "The operator shall not inspect the pump.",
        "The server shall encrypt every backup.",
        "Every backup shall be encrypted by the server.",
    ]
    review = ["-", "--no-header", "--pairs-only", "--top", "1"]
    result = match(*review, input="\n".join(lines))
    assert table(result, "verdict") == [("equivalent",), ("contradiction",), ("related",)]
    assert "1 equivalent, 1 contradictory" in result.stderr
    in_order = match(*review, "--order", "list", input="\n".join(lines))
    assert table(in_order, "line") == [("1",), ("3",), ("5",)]
