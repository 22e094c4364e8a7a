"""Knowledge bases, glossaries and rules of every format still mean what they meant."""

import re
from pathlib import Path

import pytest

import semsim_prolog as sp

STORED = Path(__file__).parent / "stored"
QUALIFIED = "kb-qualifiers-v1.pl"

# Each pair of QUALIFIED, whose qualifiers/2 facts carry the difference between its sentences.
# Where logics may fairly differ, either of two verdicts will do.
FINDINGS = {
    "signed / did not sign": ("m1 m2", "contradiction", "negation"),
    "never / did not": ("m3 m2", "equivalent", None),
    "not a dog / not a poodle": ("m4 m5", "a_entails_b", None),
    "failed to sign / signed": ("m6 m1", "contradiction", "negation"),
    "must / may": ("m7 m8", "a_entails_b related", "modality"),
    "must / must not": ("m7 m9", "contradiction", "negation"),
    "may land / landed": ("m8 m10", "b_entails_a related", None),
    "every dog / every poodle": ("m11 m12", "a_entails_b", None),
    "some poodles / some dogs": ("m13 m14", "a_entails_b", None),
    "no dogs / some dogs": ("m15 m14", "contradiction", "negation"),
    "some dogs / all dogs": ("m14 m16", "b_entails_a related", "modality"),
    "if p, q / q": ("m17 m18", "related b_entails_a", None),
    "if p, q / if q, p": ("m17 m19", "related", "role_swap"),
    "if p, q / q if p": ("m17 m20", "equivalent", None),
    "2 metres / 200 centimetres": ("m21 m22", "equivalent", None),
    "40 / 14": ("m23 m24", "contradiction", "quantity"),
    "40 / more than 30": ("m23 m25", "a_entails_b", None),
    "3 May 2019 / 2019": ("m26 m27", "a_entails_b", None),
    "2019 / 2021": ("m27 m28", "contradiction", "date"),
    "Lisbon / Oslo": ("m29 m30", "related contradiction", "name"),
    "active / passive": ("m31 m32", "equivalent", None),
    "Maria, Peter / Peter, Maria": ("m31 m33", "related", "role_swap"),
    "a glossary stored inside": ("m34 m35", "equivalent", None),
}


@pytest.fixture(scope="module")
def findings(swipl):
    goal = """forall(pair(A, B, _), (
        graded_verdict(A, B, Verdict), format('~w ~w:~w', [A, B, Verdict]),
        forall(graded_finding(A, B, conflict(Kind, _, _, _)), format(' ~w', [Kind])), nl))"""
    found = dict(line.split(":") for line in swipl(goal, QUALIFIED))
    assert list(found) == [pair for pair, _, _ in FINDINGS.values()]
    return found


@pytest.mark.parametrize(("pair", "verdicts", "conflict"), FINDINGS.values(), ids=list(FINDINGS))
def test_old_qualifiers_give_their_verdicts(findings, pair, verdicts, conflict):
    verdict, *conflicts = findings[pair].split()
    assert verdict in verdicts.split()
    assert conflict is None or conflict in conflicts


def test_every_stored_fact_is_there_when_two_bases_are_loaded(swipl):
    names = ["kb-v1.pl", QUALIFIED]
    text = "".join((STORED / name).read_text("utf-8") for name in names)
    heads = re.findall(r"^([a-z_]+)\(", text, re.MULTILINE)
    distinct = sorted(set(heads))
    goal = f"""forall(member(Name, {distinct}), (
        aggregate_all(count, (current_predicate(Name, H), clause(H, true)), N), writeln(N)))"""
    assert "qualifiers" in distinct
    assert swipl(goal, *names) == [str(heads.count(name)) for name in distinct]


def test_a_base_with_its_own_rules_and_axioms_scores_as_it_did(swipl):
    goal = """forall(pair(A, B, Gold), (
        similarity(A, B, Score), graded_verdict(A, B, Verdict), graded_finding(A, B, axioms(From)),
        format('~1f ~2f ~w ~w~n', [Gold, Score, Verdict, From])))"""
    assert swipl(goal, "kb-v1.pl") == ["5.0 1.00 equivalent export", "4.5 1.00 equivalent export"]


def test_a_base_of_format_2_gives_its_verdicts_beside_an_older_one(swipl):
    goal = "forall((pair(A, B, _), atom_concat(n, _, A)), (graded_verdict(A, B, V), writeln(V)))"
    verdicts = ["contradiction", "a_entails_b", "a_entails_b", "related", "a_entails_b", "related"]
    assert swipl(goal, QUALIFIED, "kb-v2.pl") == verdicts


def test_stored_records_keep_their_facts_beside_an_older_base(swipl):
    goal = """record(Item, items), record_parent(Item, Order), record_titles(Item, ["items"]),
        field(Item, sku, "ink"), field(Order, due, date(_)), field(Order, note, null),
        record_place(Item, "order.json", Where), field_place(Item, sku, _, place(Text, _, _, _)),
        field_quantity(Item, weight_kg, quantity(_, Unit)), \\+ field_qualified(_, _),
        \\+ unread_part(_, _, _), format('~w ~w ~w', [Where, Text, Unit])"""
    assert swipl(goal, "kb-v1.pl", "kb-records-v3.pl") == ["items[1] ink unit(mass,1)"]


def test_a_stored_glossary_and_rules_are_used_from_python():
    glossary, rules = STORED / "glossary-v1.csv", STORED / "rules-v1.pl"
    parts = "The PSU failed.", "The power supply failed."
    assert sp.compare(*parts).verdict != "equivalent"
    assert sp.compare(*parts, glossary=glossary).verdict == "equivalent"
    trade = "The farmer bought a horse from the dealer.", "The dealer sold a horse to the farmer."
    assert sp.prove(*trade).score < sp.prove(*trade, rules=rules).score == 1


def test_a_base_of_format_3_has_the_senses_that_its_verdicts_need(swipl):
    goal = "forall((pair(A, B, _), atom_concat(t, _, A)), (graded_verdict(A, B, V), writeln(V)))"
    verdicts = ["related", "equivalent", "a_entails_b", "related", "a_entails_b"]
    assert swipl(goal, "kb-v2.pl", "kb-v3.pl") == verdicts
