"""The knowledge base of a document, and what can be asked of it."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import semsim_prolog as sp
from semsim_prolog.cli.main import cli

TESTS = Path(__file__).parent.parent
LEASE = """# Lease

Acme Holdings Ltd ("Landlord", "we") lets the flat to Ann Roe ("Tenant", "you").

1. Acme Holdings Ltd paid the insurer within 5 days. We repaired the roof, but not the gate.
2. The Tenant shall not pay the agent. No tenant pays the porter. The Landlord refused to pay.
3. If the boiler fails, we will pay the plumber.
4. Every lodger must sign the book. Bob is a lodger.

## Myths

The Tenant paid the gardener.
"""


def run(*arguments):
    return CliRunner().invoke(cli, [*map(str, arguments)], catch_exceptions=False)


@pytest.fixture(scope="module")
def lease(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lease")
    (folder / "lease.md").write_text(LEASE)
    assert run("kb", folder / "lease.md", "--prefix", "s", "-o", folder / "kb.pl").exit_code == 0
    return folder / "kb.pl"


def answers(kb, goal, *options):
    result = run("query", kb, "--goal", goal, "--json", *options)
    assert result.exit_code == 0, result.stderr
    return [tuple(each.values()) for each in json.loads(result.stdout)]


def test_only_what_is_asserted_is_proved_and_names_are_whole(lease):
    goal = "proves(S, [v(pay,_E), sr(agent,_E,_X), n(Who,_X)])"
    assert answers(lease, goal) == [("s2", "Acme Holdings Ltd")]
    goal = """proves(_, [v(repair,_E), sr(agent,_E,_X), n('Acme Holdings Ltd',_X),
        sr(theme,_E,_Y), n(What,_Y)])"""
    assert answers(lease, goal) == [("roof",)]


def test_the_cases_are_asserted_or_not(tmp_path):
    cases = [*map(json.loads, (TESTS / "cases/assertions.jsonl").read_text("utf-8").splitlines())]
    (tmp_path / "list.txt").write_text("".join(f"{each['text']}\n" for each in cases), "utf-8")
    run("kb", tmp_path / "list.txt", "--prefix", "s", "-o", tmp_path / "kb.pl")
    proved = {(s, v.split("_")[0]) for s, v in answers(tmp_path / "kb.pl", "proves(S, [v(V,_)])")}
    found = [(f"s{n}", each["verb"].split()[0]) in proved for n, each in enumerate(cases, 1)]
    assert found == [each["asserted"] for each in cases]


def test_an_older_knowledge_base_proves_no_denial_either():
    kb = TESTS / "compatibility/stored/kb-qualifiers-v1.pl"
    assert answers(kb, "member(S, [m1, m2]), proves(S, [v(sign,_)])") == [("m1",)]


def test_events_have_their_polarity_force_and_conditions(lease):
    assert answers(lease, "event(S, _, pay, Polarity, Force)") == [
        ("s2", "positive", "asserted"),
        ("s4", "negative", "must"),
        ("s5", "negative", "asserted"),
        ("s6", "negative", "asserted"),
        ("s7", "positive", "will"),
        ("s10", "positive", "open"),
    ]
    goal = "event_condition(s7, _E, When), event_role(s7, _E, agent, Who)"
    assert answers(lease, goal) == [("If the boiler fails", "Landlord")]


def test_duty_gives_what_the_command_does(lease):
    goal = """duty(P, F, A, _, _S), duty_place(_S, A, place(_, _, Start, _)),
        statement(_S, _, place(T, _, _, _))"""
    wanted = [
        (d.party, d.force, d.wording, d.action.start, d.statement.text) for d in sp.duties(LEASE)
    ]
    assert answers(lease, goal) == wanted and len(wanted) == 3


def test_premises_are_taken_together_and_unbound_sentences_are_found(lease):
    asked = "--sentence", "q=Bob must sign the book.", "--sentence", "r=Acme repaired the roof."
    goal = "member(P, [s8, s9, [s8,s9]]), entails(P, q, step(proved, _, _))"
    assert answers(lease, goal, *asked) == [(["s8", "s9"],)]
    assert answers(lease, "graded_verdict(S, r, a_entails_b)", *asked) == [("s3",)]
    assert answers(lease, "aggregate_all(count, graded_verdict(_, q, _), N)", *asked) == [(10,)]
    assert answers(lease, "proves(S, [v(repair,_)])", *asked) == [("s3",)]


def test_what_a_heading_takes_back_proves_nothing(lease):
    asked = "--sentence", "q=The Tenant paid the gardener."
    assert answers(lease, "entails(S, q, _)", *asked) == []
    assert answers(lease, "statement_context(s10, status, Status)") == [("untrue",)]


@pytest.mark.parametrize(
    ("given", "words"),
    [("Q=It rained.", "lower case"), ("q=", "a text"), ("s1=It rained.", "already")],
)
def test_a_bad_sentence_is_named(lease, given, words):
    result = run("query", lease, "--sentence", given, "--goal", "true")
    assert result.exit_code and words in result.stderr


def test_plain_text_is_a_list_unless_it_is_called_a_document(tmp_path):
    (file := tmp_path / "terms.txt").write_text(
        "The Tenant must pay\nthe rent. It is due.\nIt is low.\n"
    )
    counts = [
        run("kb", file, "-o", tmp_path / "kb.pl", *more).stderr for more in ([], ["--document"])
    ]
    assert counts == ["Sentences: 3. Pairs: 0.\n", "Sentences: 3.\n"]
    assert answers(tmp_path / "kb.pl", "duty(_, must, What, _, _)")[0] == ("pay the rent",)
