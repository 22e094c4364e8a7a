"""A derivation is a tree of named steps, and has the one that decides."""

import re

import pytest

import semsim_prolog as sp
from semsim_prolog.runtime.resources import PROLOG_DIR

DEPOSIT = "Every tenant must pay a deposit. Ann is a tenant.", "Ann must pay a deposit."


def tree(a, b, claim="a_to_b"):
    return sp.compare(a, b, trace=True).derivation[claim]


@pytest.mark.parametrize(
    ("a", "b", "rule", "words"),
    [
        (*DEPOSIT, "instantiation", ["Every", "Ann"]),
        ("If it rains, we stay. It rains.", "We stay.", "modus_ponens", ["If"]),
        ("Ann knows that Bo left.", "Bo left.", "signature", ["knows"]),
        ("Ann left before Bo came.", "Bo came after Ann left.", "converse_order", ["before"]),
        ("Ann married Bo.", "Bo married Ann.", "exchanged_roles", ["married"]),
        ("A sparrow sang.", "A bird sang.", "hypernym", ["sparrow", "bird"]),
    ],
)
def test_the_deciding_step_is_named(a, b, rule, words):
    found = tree(a, b)
    assert found.rule == "proved"
    texts = [step.text for step in found.walk() if step.rule == rule]
    assert any(all(word in text for word in words) for text in texts), found


def test_what_a_rule_needs_stands_under_it():
    [denial] = [s for s in tree("No bird sang.", "No sparrow sang.").steps if s.rule == "denial"]
    assert "hypernym" in [step.rule for step in denial.steps]


def test_a_failed_direction_ends_in_its_obstacle():
    found = tree("A bird sang.", "A sparrow sang.")
    assert (found.rule, found.steps[-1].rule) == ("not_proved", "obstacle")


def test_the_text_and_the_json_show_the_same_tree():
    result = sp.compare(*DEPOSIT, trace=True)
    found = result.derivation["a_to_b"]
    [lines] = [lines for title, lines in result.trace if title == "The verdict: from A to B"]
    unnamed = [re.sub(r" \[\w+\]$", "", line.strip()) for line in lines]
    assert unnamed == [step.text for step in [*found.walk()][1:]] + ["proved"]
    assert result.to_json()["derivation"]["a_to_b"] == found.to_json()
    assert "derivation" not in sp.compare(*DEPOSIT).to_json()


def test_every_rule_has_its_words():
    logic = "".join(file.read_text("utf-8") for file in (PROLOG_DIR / "semsim/logic").glob("*.pl"))
    named = r"(?:\bby\(|\brule\(|^holds\(|^fits(?:_reversed)?\(|Rule = )([a-z]\w*)[,\n]"
    wording = (PROLOG_DIR / "semsim/render/rule_wording.pl").read_text("utf-8")
    used = set(re.findall(named, logic, re.MULTILINE))
    assert len(used) > 25
    assert used - set(re.findall(r"^rule_words\((\w+),", wording, re.MULTILINE)) == {
        "same_relation"
    }
