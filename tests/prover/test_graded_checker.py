"""Graded proofs against the independent checker, and against brute force."""

from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import semsim_prolog as sp
from semsim_prolog.logic import Literal, LogicForm, String, term
from semsim_prolog.prover.checking import check_graded_proofs
from semsim_prolog.prover.engine import ask
from semsim_prolog.prover.graded import graded_proofs
from semsim_prolog.prover.knowledge import read_knowledge

TESTS = Path(__file__).parents[1]
XS = ["x1", "x2", "x3", "x4"]
# No two of these words are linked by WordNet, spelling or vectors.
STRANGERS = ["anvil", "parsley", "glacier", "trombone"]


def test_the_proofs_of_the_development_cases_are_accepted():
    lines = (TESTS / "cases" / "more_triples.tsv").read_text("utf-8").splitlines()[1::3]
    rows = [sp.logic_forms(line.split("\t")[1:]) for line in lines]
    pairs = [(first, other) for first, *others in rows for other in others]
    assert set(check_graded_proofs(pairs)) == {"accepted"}


@pytest.mark.parametrize(
    "texts",
    [
        ("The PSU is online.", "The component is offline."),
        ("The power supply is not online.", "The PSU is offline."),
        ("The farmer bought a horse from the dealer.", "The dealer sold a horse to the farmer."),
        ("The farmer bought a PSU from the dealer.", "The farmer sold a component to the dealer."),
        ("The tractor belongs to the farmer.", "The farmer has a tractor."),
        ("The tractor does not belong to the farmer.", "The farmer has a tractor."),
    ],
)
def test_proofs_that_cite_the_users_knowledge_are_accepted(texts):
    glossary, rules = (
        (TESTS / "compatibility/stored" / name).read_bytes()
        for name in ("glossary-v1.csv", "rules-v1.pl")
    )
    rules += b"sr(possession,X,Y) :- v(belong,E), sr(theme,E,X), sr(recipient,E,Y).\n"
    knowledge = read_knowledge(("terms.csv", glossary), ("rules.pl", rules))
    a, b = sp.logic_forms(texts)
    [proof] = graded_proofs([(a, b)], knowledge)
    assert any(".csv:" in match.via or ".pl:" in match.via for match in proof.matches)
    assert check_graded_proofs([(a, b), (b, a)], knowledge) == ["accepted"] * 2


def relations(roles, xs):
    arcs = [Literal("sr", role, ends) for role in roles for ends in permutations(xs, 2)]
    return st.lists(st.sampled_from(arcs), max_size=4, unique_by=lambda arc: frozenset(arc.args))


CONCEPTS = [("n", "dax"), ("n", "wug"), ("v", "dax"), ("v", "buy"), ("v", "sell"), ("m", "big")]


def qualifiers_of(x):
    def cue(word):
        return term("cue", word, int(x[1]), int(x[1]) + 1)

    def amount(extent, size):
        return term("quantity", term(extent, size), term("unit", "number", 1))

    kinds = [
        [term("negation", x, cue("not"), scope) for scope in ([], [y for y in XS if y > x])],
        [term("force", x, "modal", level, cue(level)) for level in ("necessary", "possible")],
        [term("preposition", x, cue(word)) for word in ("above", "below", "near")],
        [
            term("value", x, amount(*size), String("n"))
            for size in [("exactly", 2), ("exactly", 3), ("at_least", 2)]
        ],
        [term("weight", x, 0.4), term("name", x, cue("Dax")), term("downward", x, [x])],
        [term("rigid", x, XS), term("force", x, "modal", "optional", cue("optional"))],
        [term("vacuous", x), term("pronoun", x), term("unasserted", x, "condition")],
    ]
    return [each for kind in kinds for each in kind]


qualified_forms = st.builds(
    lambda concepts, arcs, qualifiers: (
        [Literal(*concept, (x,)) for concept, x in zip(concepts, XS, strict=False)] + arcs,
        qualifiers,
    ),
    st.lists(st.sampled_from(CONCEPTS), min_size=2, max_size=4),
    relations(["agent", "theme", "value", "greater", "source"], XS),
    st.lists(
        st.sampled_from([each for x in XS for each in qualifiers_of(x)]),
        max_size=3,
        unique_by=lambda each: (each.functor, each.args[0]),
    ),
)
axioms = st.lists(
    st.tuples(
        st.sampled_from(list(permutations(CONCEPTS, 2))),
        st.sampled_from(["equivalent", "narrower", "similar", "contrary", "complementary"]),
    ),
    max_size=3,
)


@settings(max_examples=100)
@given(qualified_forms, qualified_forms, axioms, st.sampled_from([None, 0, 1]))
def test_the_checker_accepts_the_proof_of_any_forms(a, b, links, shared):
    if shared is not None:  # Most of the rules need sentences that are much alike.
        b = (a[0], b[1]) if shared == 0 else (b[0], a[1])
    supplied = [
        term("axiom", term(*one), term(*other), term("link", relation, "synonym", 0.7))
        for (one, other), relation in links
    ]
    request = term("pair", term("form", *a), term("form", *b), [term("given", supplied)], 0)
    assert ask("graded_check", [request]) in (["accepted"], ["limited"])


@st.composite
def plain_forms(draw):
    words = draw(st.lists(st.sampled_from(STRANGERS), min_size=2, max_size=4, unique=True))
    xs = XS[: len(words)]
    concepts = [Literal("n", word, (x,)) for word, x in zip(words, xs, strict=True)]
    return LogicForm("", (*concepts, *draw(relations(["agent", "theme"], xs))))


def embeds(goal, premise, *, bridged):
    """Try every one-to-one binding. A `bridged` relation may pass through one more word."""
    arcs = [set(each.args) for each in premise.literals if each.kind == "sr"]

    def holds(literal):
        if literal in premise.literals:
            return True
        ends = set(literal.args)
        return bridged and any(one ^ other == ends for one in arcs for other in arcs)

    mine, theirs = ([each.args[0] for each in form.concepts] for form in (goal, premise))
    bindings = (dict(zip(mine, images, strict=True)) for images in permutations(theirs, len(mine)))
    return any(
        all(holds(each._replace(args=tuple(map(to.get, each.args)))) for each in goal.literals)
        for to in bindings
    )


@settings(max_examples=100)
@given(plain_forms(), plain_forms(), st.integers(0, 8))
def test_entailment_agrees_with_brute_force(premise, other, cut):
    part = LogicForm("", premise.literals[: max(cut, len(premise.concepts))])
    for goal in (other, part):
        [proof] = graded_proofs([(premise, goal)])
        exact = embeds(goal, premise, bridged=False)
        assert (proof.b.coverage == pytest.approx(1)) == exact
        if proof.verdict in ("equivalent", "a_entails_b"):
            assert embeds(goal, premise, bridged=True)
        else:
            assert not exact or proof.conflicts
