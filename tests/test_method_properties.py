"""What holds for every method, through the public API."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import semsim_prolog as sp
from semsim_prolog.axioms.inference_model import store
from semsim_prolog.lexicon import encoder
from semsim_prolog.methods.papers.frames.similarity import THRESHOLD
from semsim_prolog.methods.registry import METHODS
from semsim_prolog.prover.checking import check_graded_proofs, check_proofs
from semsim_prolog.prover.knowledge import read_knowledge
from semsim_prolog.results import CONFLICT_KINDS, VERDICTS
from semsim_prolog.semantics.frames import frames_of

EXTRAS = {"hybrid": encoder.is_available(), "assisted": store.is_available()}
INSTALLED = [name for name in METHODS if EXTRAS.get(name, True)]
WITH_VERDICTS = ("graded", "hybrid", "assisted")
MIRRORED = {"a_entails_b": "b_entails_a", "b_entails_a": "a_entails_b"}
FIXTURES = Path(__file__).parent / "compatibility/stored"

few = settings(max_examples=25)


def for_methods(names):
    no_extra = pytest.mark.skip(reason="The method's extra is not installed")
    cases = [pytest.param(name, marks=() if name in INSTALLED else no_extra) for name in names]
    return pytest.mark.parametrize("method", cases)


def one_of(choices):
    return st.sampled_from(choices.split("|"))


things = one_of(
    "the tenant|a landlord|Mary|every dog|no animal|some old cafés|she|at least 5 men|two men|"
    "John's well-known wife|the U.S. team|$3.50|🙂 the ﬁrm"
)
clauses = st.tuples(
    things,
    one_of("pays|didn’t pay|was paid by|must see|may see|is taller than|gave up|raised|lowered"),
    things,
    one_of("||on 3 May 2024|in 2 hours|if it rains|and sleeps|never|by 10 %"),
)
sentences = st.builds(
    lambda parts, space, case: case(space.join(filter(None, parts))) + ".",
    clauses,
    one_of(" | |  |\u00a0|\n|\u200b "),
    st.sampled_from([str, str.capitalize, str.upper, str.title]),
)
any_text = st.text(st.characters(), max_size=30)
texts = sentences | any_text | st.lists(sentences | any_text, min_size=2, max_size=3).map(" ".join)


def spans_of(result):
    findings = (*result.matches, *result.conflicts, *result.assumptions)
    yield from ((result.a, span) for span in (*result.only_a, *(each.a for each in findings)))
    yield from ((result.b, span) for span in (*result.only_b, *(each.b for each in findings)))
    for form in result.forms or ():
        yield from ((form.text, literal.span) for literal in form.literals)


@for_methods(METHODS)
@few
@given(texts, texts)
@example("\ud800 a \0 b", "'). :- halt. % \\")
@example("the", "of the")
@example("", "İ ß ﬁ")
def test_any_text_gives_a_bounded_score_with_true_spans_or_a_status(method, a, b):
    result = sp.compare(a, b, method=method, trace=True)
    assert (result.a, result.b, result.method) == (a, b, method)
    json.dumps(result.to_json(), allow_nan=False)
    (sp.explain(result) + sp.to_html(result)).encode("utf-8")
    if result.status != "ok":
        assert (result.status, result.score) == ("empty", None)
        return
    assert 0 <= result.score <= (1 if method.startswith("frames-") else 5)
    for text, span in spans_of(result):
        assert 0 <= span.start <= span.end <= len(text)
        assert text[span.start : span.end] == span.text
    if method in WITH_VERDICTS:
        assert result.verdict in VERDICTS
        assert all(0 <= share <= 1 for share in result.coverage)
        assert all(conflict.kind in CONFLICT_KINDS for conflict in result.conflicts)
        assert not (result.conflicts and result.verdict == "equivalent")


@pytest.mark.parametrize("method", ["graded", "lft-full", "frames-jaccard"])
@few
@given(clauses, clauses, one_of("  |\u00a0|\n|\u200b |\t\ufeff"))
def test_spans_follow_their_words_when_the_spacing_changes(method, a, b, space):
    def words_cut(gap):
        pair = (gap[1:] + " ".join(filter(None, parts)).replace(" ", gap) for parts in (a, b))
        spans = spans_of(sp.compare(*pair, method=method))
        return [text[span.start : span.end].replace(gap, " ") for text, span in spans]

    assert words_cut(space) == words_cut(" ")


KNOWLEDGE = read_knowledge(
    (
        "terms.csv",
        b"tenant,isa,landlord\nold caf\xc3\xa9,synonym,firm\npay,opposite,see\nwife,isa,team\n",
    ),
    (
        "rules.pl",
        b"v(see,S), sr(agent,S,Y), sr(theme,S,X) :- v(pay,E), sr(agent,E,X), sr(theme,E,Y).\n"
        b"n(animal,X) :- n(dog,X).\n"
        b"sr(possession,Y,X) :- v(raise,E), sr(agent,E,X), sr(theme,E,Y).\n",
    ),
)


@few
@given(sentences, sentences | texts.map("So {}".format), st.booleans())
def test_the_checkers_accept_the_proofs_of_any_text(a, b, informed):
    arguments = ([tuple(sp.logic_forms([a, b]))], *([KNOWLEDGE] if informed else []))
    outcomes = {*check_graded_proofs(*arguments), *check_proofs(*arguments)[0]}
    assert outcomes <= {"accepted", "limited"}


@for_methods(WITH_VERDICTS)
@few
@given(texts)
@example("the")
def test_a_text_is_equivalent_to_itself(method, text):
    result = sp.compare(f"So {text}", f"So {text}", method=method)
    assert (result.score, result.verdict, result.conflicts) == (5, "equivalent", ())


@for_methods(name for name in METHODS if name.startswith("lft-"))
@few
@given(sentences)
def test_a_sentence_proves_itself(method, text):
    assert sp.compare(text, text, method=method).score == 5


# Neither paper's formula gives identical sentences the top score.
@pytest.mark.parametrize(("method", "least"), [("classic", 4), ("frames-jaccard", THRESHOLD)])
@few
@given(sentences)
def test_a_sentence_is_a_paraphrase_of_itself(method, least, text):
    result = sp.compare(text, text, method=method)
    assert result.score >= least or (method != "classic" and not frames_of(sp.logic_form(text)))


# The paper's model has different features for the two directions.
@for_methods(name for name in METHODS if name != "classic")
@few
@given(sentences, texts)
def test_swapping_the_sides_mirrors_the_result(method, a, b):
    forward, backward = sp.compare_many([(a, b), (b, a)], method=method)
    assert forward.score == backward.score
    assert MIRRORED.get(forward.verdict, forward.verdict) == backward.verdict
    assert forward.coverage == (backward.coverage and backward.coverage[::-1])
    if method in WITH_VERDICTS:
        assert (forward.only_a, forward.only_b) == (backward.only_b, backward.only_a)
        assert {(x.a, x.b) for x in forward.matches} == {(x.b, x.a) for x in backward.matches}
        assert [(x.kind, x.a, x.b) for x in forward.conflicts] == [
            (x.kind, x.b, x.a) for x in backward.conflicts
        ]


@for_methods(METHODS)
@settings(max_examples=5)
@given(st.lists(st.tuples(texts, sentences), min_size=3, max_size=6))
def test_neither_neighbours_nor_tracing_change_a_result(method, pairs):
    alone = [sp.compare(a, b, method=method) for a, b in pairs]
    assert sp.compare_many(pairs[::-1], method=method) == alone[::-1]
    traced = sp.compare_many(pairs, method=method, trace=True)
    assert [(each.score, each.verdict) for each in traced] == [
        (each.score, each.verdict) for each in alone
    ]


@for_methods(name for name in METHODS if not name.startswith("frames-"))
@pytest.mark.parametrize(
    "literals",
    ["[]", "[sr(agent,x8,x9)]", "[v(bite,x2), n(cat,x9), sr(agent,x2,x9), sr(part,x9,x9)]"],
)
def test_written_and_corrected_forms_are_scored(method, literals):
    text = "The dog did not bite 3 men."
    forms = [sp.parse_logic_form(literals, correcting=old) for old in (None, sp.logic_form(text))]
    results = sp.compare_many([(form, text) for form in forms], method=method, trace=True)
    assert [result.status for result in results] == ["ok", "ok"]
    assert all(0 <= result.score < 5 and "<h1>" in sp.to_html(result) for result in results)


def test_frames_need_the_words_and_say_so():
    with pytest.raises(sp.InputError, match="Give it text"):
        sp.compare(sp.parse_logic_form("[n(dog,x1)]"), "A dog.", method="frames-jaccard")


def test_hash_seeds_change_nothing():
    code = """
import csv, json, sys
import semsim_prolog as sp
from semsim_prolog.runtime.resources import DATA_DIR
with (DATA_DIR / "examples.csv").open(encoding="utf-8") as table:
    pairs = [row[-2:] for row in csv.reader(table)]
glossary, rules, *methods = sys.argv[1:]
pairs += [("The PSU is online.", "The component is offline.")]
pairs += [("Ann bought a PSU from Bob.", "Bob sold a power supply to Ann.")]
informed = [dict(method=name, glossary=glossary, rules=rules) for name in ("graded", "lft-full")]
for options in [dict(method=name) for name in methods] + informed:
    results = sp.compare_many(pairs, trace=True, **options)
    print(json.dumps([result.to_json() for result in results]))
"""
    knowledge = [FIXTURES / "glossary-v1.csv", FIXTURES / "rules-v1.pl"]
    command = [sys.executable, "-c", code, *knowledge, *INSTALLED]
    first, second = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}).splitlines()
        for seed in "12"
    )
    assert len(first) == len(INSTALLED) + 2
    assert first == second
