import json

import pytest
from click.testing import CliRunner

from semsim_prolog.cli.main import cli

POTATO = "[n(man,x1), v(cut,x2), sr(agent,x2,x1), n(potato,x3), sr(theme,x2,x3)]"
GUITAR = (
    "[n(woman,x1), v(play,x2), sr(agent,x2,x1), m(electric,x3), n(guitar,x4), ne(instrument,x4),"
    " sr(value,x4,x3), sr(theme,x2,x4)]"
)


def run(*arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)


def answer(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def test_the_worked_example_as_json():
    proof = answer("prove", "--lft", POTATO, GUITAR)["a_to_b"]
    assert [step["score"] for step in proof["steps"]] == [0.875, 0.625, 0.5, 0]
    assert proof["steps"][1]["unbound"] == ["AGENT_SR(x2,x1)"]
    proof = answer("prove", "--lft", POTATO, GUITAR, "--no-cascade")["a_to_b"]
    assert (proof["score"], proof["kept"], proof["total"]) == (0.25, 2, 8)


def test_only_relations_see_a_role_swap():
    pair = ("The dog bit the man.", "The man bit the dog.")
    assert answer("prove", *pair, "--mode", "basic")["score"] == 1
    steps = answer("prove", *pair)["a_to_b"]["steps"]
    assert [step["outcome"] for step in steps].count("not_jointly") == 2
    assert steps[0]["span"] == {"text": "man", "start": 4, "end": 7}


def test_what_lft_prints_can_be_proved():
    text = "O'Brien paid 2.5 dollars."
    form = answer("lft", text)
    assert form["prolog"] == run("lft", text).stdout.splitlines()[1]
    assert all(each["rule"] for each in form["literals"] if each["kind"] == "sr")
    proof = answer("prove", "--lft", form["prolog"], form["prolog"])
    assert proof["a_to_b"]["goal"] == [each["literal"] for each in form["literals"]]


def test_a_page_is_written_but_never_over_an_input(tmp_path):
    page, terms = tmp_path / "proof.html", tmp_path / "terms.csv"
    terms.write_text("man,synonym,woman\n")
    assert run("prove", "--lft", POTATO, GUITAR, "--glossary", terms, "--html", page).exit_code == 0
    assert "terms.csv:1" in page.read_text(encoding="utf-8")
    assert run("prove", "--lft", "[]", "[]", "--glossary", terms, "--html", terms).exit_code == 1
    assert terms.read_text() == "man,synonym,woman\n"


def test_control_characters_are_not_printed():
    assert "\x1b" not in run("prove", "--lft", "[n('a\x1b[2J',x1)]", "[]").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("prove", "A dog.", " "), "B: The text has no words"),
        (("prove", "--lft", "dog", "[]"), "A, line 1: expected a list of literals"),
        (("lft", ""), "The text has no words"),
    ],
)
def test_bad_input_is_one_message(arguments, message):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith(f"Error: {message}")
