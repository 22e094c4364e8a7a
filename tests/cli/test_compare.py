import json

import pytest
from click.testing import CliRunner

import semsim_prolog as sp
from semsim_prolog.cli.main import cli

A, B = "The tenant pays the landlord.", "The landlord pays the tenant."


def compare(*arguments):
    return CliRunner().invoke(cli, ["compare", *map(str, arguments)], catch_exceptions=False)


def test_json_is_the_apis_result():
    assert json.loads(compare(A, B, "--json").stdout) == sp.compare(A, B).to_json()


def test_the_trace_is_printed_only_when_asked_for_but_the_page_always_has_it(tmp_path):
    page = tmp_path / "page.html"
    title = sp.compare(A, B, trace=True).trace[0].title
    assert title in compare(A, B, "--trace").stdout
    assert title not in compare(A, B, "--html", page).stdout
    assert "Role graphs" in page.read_text(encoding="utf-8")
    assert "trace" not in json.loads(compare(A, B, "--json", "--html", page).stdout)
    assert json.loads(compare(A, B, "--json", "--trace").stdout)["trace"][0]["title"] == title


def test_frames_are_always_printed():
    method = ("--method", "frames-jaccard")
    assert compare(A, B, *method).stdout == compare(A, B, *method, "--trace").stdout
    assert "landlord" in compare(A, B, *method).stdout


def test_warnings_go_to_standard_error():
    ambiguous = "The tenant pays on 03/04/2025."
    [warning] = sp.compare(ambiguous, A).warnings
    run = compare(ambiguous, A)
    assert run.stderr == f"Warning: {warning}\n"
    assert warning not in run.stdout


@pytest.mark.parametrize(("text", "status"), [("", "empty"), ("word " * 501, "too_long")])
def test_a_pair_that_cannot_be_scored_gets_a_status(text, status):
    assert compare(text, B).stdout.startswith(f"Not scored ({status}).")
    run = compare(text, B, "--json")
    assert run.exit_code == 0
    nothing = dict.fromkeys(["score", "verdict", "basis", "coverage"])
    lists = "assumptions", "conflicts", "obstacles", "matches", "only_a", "only_b", "warnings"
    lists += ("arithmetic",)
    empty = {name: [] for name in lists}
    assert json.loads(run.stdout) == {"status": status, **nothing, **empty}


def test_the_page_never_replaces_an_input(tmp_path):
    glossary = tmp_path / "terms.csv"
    glossary.write_text("term,relation,other\n")
    run = compare(A, B, "--glossary", glossary, "--html", glossary)
    assert (run.exit_code, glossary.read_text()) == (1, "term,relation,other\n")
    assert "overwrite" in run.stderr


def test_a_page_that_cannot_be_written_is_one_message(tmp_path):
    run = compare(A, B, "--html", tmp_path / "absent" / "page.html")
    assert run.exit_code == 1
    assert run.stderr.startswith("Error: Cannot write")
