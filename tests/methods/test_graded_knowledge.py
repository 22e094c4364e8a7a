"""The user's glossary and rules in the graded proof."""

from pathlib import Path

import pytest

from semsim_prolog import compare

FIXTURES = Path(__file__).parents[1] / "compatibility/stored"
GLOSSARY = FIXTURES / "glossary-v1.csv"
TRADE = FIXTURES / "rules-v1.pl"
BOUGHT = "The farmer bought a horse from the dealer."


@pytest.mark.parametrize("order", [1, -1])
def test_matches_and_conflicts_cite_their_lines(order):
    pair = ("The PSU is online.", "The component is offline.")[::order]
    result = compare(*pair, glossary=GLOSSARY)
    assert [match.via for match in result.matches] == [
        "glossary synonym (glossary-v1.csv:2), then glossary isa (glossary-v1.csv:3)"
    ]
    [conflict] = result.conflicts
    assert conflict.reason.endswith("are opposites, by glossary opposite (glossary-v1.csv:4)")


@pytest.mark.parametrize(
    ("sold", "verdict", "conflicts"),
    [
        ("The dealer sold a horse to the farmer.", "equivalent", []),
        ("The farmer sold a horse to the dealer.", "related", ["role_swap"]),
    ],
)
def test_a_rule_that_exchanges_roles_does_not_hide_a_swap(sold, verdict, conflicts):
    result = compare(BOUGHT, sold, rules=TRADE)
    assert (result.verdict, [each.kind for each in result.conflicts]) == (verdict, conflicts)
    assert any(match.via.startswith("rule (rules-v1.pl:") for match in result.matches)


@pytest.mark.parametrize(
    ("premise", "verdict", "conflicts"),
    [
        ("The tractor belongs to the farmer.", "a_entails_b", []),
        ("The tractor does not belong to the farmer.", "related", ["negation"]),
        ("The tractor may belong to the farmer.", "related", []),
        ("Does the tractor belong to the farmer?", "related", []),
    ],
)
def test_a_verb_that_becomes_a_relation_keeps_its_denial_or_doubt(
    tmp_path, premise, verdict, conflicts
):
    rules = tmp_path / "rules.pl"
    rules.write_text("sr(possession,X,Y) :- v(belong,E), sr(theme,E,X), sr(recipient,E,Y).\n")
    result = compare(premise, "The farmer has a tractor.", rules=rules)
    assert (result.verdict, [each.kind for each in result.conflicts]) == (verdict, conflicts)
    assert "rule (rules.pl:1)" in [match.via for match in result.matches]


def test_a_denied_glossary_opposite_is_cited(tmp_path):
    glossary = tmp_path / "terms.csv"
    glossary.write_text("term,relation,other\ngreen,opposite,red\n")
    result = compare("The build is green.", "The build is not red.", glossary=glossary)
    assert result.verdict == "a_entails_b"
    assert result.matches[-1].via.endswith("by glossary opposite (terms.csv:2)")
