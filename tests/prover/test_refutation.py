from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from semsim_prolog.errors import InputError
from semsim_prolog.logic import MODES, Literal, LogicForm
from semsim_prolog.methods.protocol import Settings, UserFile
from semsim_prolog.methods.registry import load_method
from semsim_prolog.prover.checking import check_proofs
from semsim_prolog.prover.notation import parse_form
from semsim_prolog.prover.paper.explained import prove_forms
from semsim_prolog.prover.paper.tallies import tally

RAIN = "n(woman,x1), v(dance,x2), sr(agent,x2,x1), n(rain,x3), sr(location,x2,x3)"
A, B = parse_form(f"[{RAIN}]"), parse_form(f"[{RAIN}, m(outside,x4)]")

# No two of these words are linked in WordNet.
WORDS = ["blick", "dax"]
XS = ["x1", "x2", "x3", "x4"]
literals = st.sampled_from(
    [Literal(kind, word, (x,)) for kind in ("n", "v", "o", "ne") for word in WORDS for x in XS]
) | st.sampled_from(
    [Literal("sr", name, pair) for name in ("agent", "theme") for pair in product(XS, XS)]
)
forms = st.lists(literals, max_size=9, unique=True).map(lambda each: LogicForm("", tuple(each)))


def holds(facts, goal):
    """Try every assignment of the facts' individuals to the goal's."""
    constants = sorted({arg for fact in facts for arg in fact.args})
    variables = sorted({arg for literal in goal for arg in literal.args})
    for values in product(constants, repeat=len(variables)):
        value = dict(zip(variables, values, strict=True))
        if all(each._replace(args=tuple(map(value.get, each.args))) in facts for each in goal):
            return True
    return False


def oracle(facts, goal, cascade):
    """The literals kept, straight from the method's definition."""
    left = list(goal)
    for position, literal in enumerate(goal):
        if literal not in left or holds(facts, [x for x in goal[: position + 1] if x in left]):
            continue
        before = {each.args[0] for each in left if each.is_concept}
        left.remove(literal)
        after = {each.args[0] for each in left if each.is_concept}
        if cascade:
            left = [each for each in left if after & {*each.args} or not before & {*each.args}]
    return left


@settings(max_examples=250)
@given(forms, forms, st.sampled_from(MODES), st.booleans())
def test_the_prover_agrees_with_brute_force(a, b, mode, cascade):
    proof = prove_forms(a, b, mode, cascade)
    [tallies] = tally([(a, b)], cascade=cascade, modes=[mode])
    for found, counted in zip((proof.a_to_b, proof.b_to_a), tallies, strict=True):
        kept = oracle(found.facts, found.goal, cascade)
        assert [step.literal for step in found.steps if step.kept] == kept
        assert (found.kept, found.total) == (len(kept), len(found.goal))
        assert found.score == counted.score == len(kept) / max(len(found.goal), 1)
        for kind in ("n", "v", "o", "ne", "sr"):
            assert counted.total[kind] - counted.dropped[kind] == [x.kind for x in kept].count(kind)


# WordNet links the first two, and neither to the third.
linked_literals = st.sampled_from(
    [Literal("n", word, (x,)) for word in ("sofa", "couch", "dax") for x in XS]
) | st.sampled_from([Literal("sr", "part", pair) for pair in product(XS, XS)])
linked_forms = st.lists(linked_literals, max_size=7, unique=True)


@given(linked_forms, linked_forms, st.booleans())
def test_the_prover_agrees_with_brute_force_through_chains(facts, goal, cascade):
    synonym = {"sofa": "couch", "couch": "sofa"}
    implied = [each._replace(name=synonym.get(each.name, each.name)) for each in facts]
    a, b = LogicForm("", tuple(facts)), LogicForm("", tuple(goal))
    steps = prove_forms(a, b, "full", cascade).a_to_b.steps
    assert [step.literal for step in steps if step.kept] == oracle(facts + implied, goal, cascade)


@settings(max_examples=50)
@given(forms.filter(lambda form: form.literals))
def test_a_form_proves_itself(form):
    assert prove_forms(form, form).score == 1


@settings(max_examples=100)
@given(st.lists(literals, max_size=9), st.lists(literals, max_size=9))
def test_the_checker_accepts_every_proof(a, b):
    assert check_proofs([(LogicForm("", tuple(a)), LogicForm("", tuple(b)))]) == [["accepted"] * 12]


def test_the_papers_counts():
    [(*_, forward, backward)] = tally([(A, B)])
    assert (forward.score, backward.score) == (5 / 6, 1)
    assert forward.total == {"n": 2, "v": 1, "m": 1, "sr": 2, "agent": 1, "location": 1}
    assert (forward.dropped, backward.dropped) == ({"m": 1}, {})


def test_woman_proves_female_but_not_man():
    woman = parse_form("[n(woman,x1)]")
    steps = prove_forms(woman, parse_form("[n(female,x1), n(widow,x2), n(man,x3)]")).a_to_b.steps
    assert [step.via for step in steps] == ["WordNet (hypernym)", "WordNet (hyponym)", ""]
    assert steps[0].facts == woman.literals


@pytest.mark.parametrize(
    ("name", "share"), [("lft-basic", 7 / 8), ("lft-semrels", 1), ("lft-full", 11 / 12)]
)
def test_the_methods_score_the_mean_times_five(name, share):
    [result] = load_method(Settings(name)).compare([(A, B)], trace=True)
    assert result.score == pytest.approx(5 * share)
    assert result.trace[0].lines[-1].startswith(f"Score: {share:.3f}")


def test_a_limit_reaches_the_result():
    def clique(size):
        names = [f"x{number}" for number in range(size)]
        pairs = [pair for pair in product(names, names) if pair[0] != pair[1]]
        return LogicForm("", tuple(Literal("sr", "part", pair) for pair in sorted(pairs, key=max)))

    [result] = load_method(Settings("lft-full")).compare([(clique(8), clique(9))])
    assert "inference limit" in result.warnings[0]


def test_a_model_is_refused():
    with pytest.raises(InputError, match="takes no model"):
        load_method(Settings("lft-full", model=UserFile("model.json", b"{}")))
