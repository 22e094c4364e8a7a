"""The judge is tried first, on inferences whose status is in any textbook."""

import pytest

from semsim_prolog.semantics.reader import read_text

from . import generation
from .meaning import against_contradiction, against_entailment
from .syntax import (
    Clause,
    Conditional,
    Control,
    Intransitive,
    Joined,
    Name,
    Not,
    Passage,
    Passive,
    Quantified,
    Relative,
    Report,
    Transitive,
    Without,
)
from .trees import form_of, text_of, tree_of
from .trial import run_trial

DANCED, WALTZED, LAUGHED = map(Intransitive, ("dance", "waltz", "laugh"))
P, Q = Clause(Name("John"), DANCED), Clause(Name("Mary"), LAUGHED)
EVERY_DOG, A_DOCTOR = Quantified("every", "dog"), Quantified("a", "doctor")


def say(determiner, noun, predicate=DANCED, adjective=None):
    return Clause(Quantified(determiner, noun, adjective), predicate)


def john(predicate):
    return Clause(Name("John"), predicate)


def relation(a, b):
    entailments = (not against_entailment(a, b), not against_entailment(b, a))
    named = {(True, True): "equal", (True, False): "narrower", (False, True): "wider"}
    return named.get(entailments, "independent" if against_contradiction(a, b) else "exclusive")


@pytest.mark.parametrize(
    ("determiner", "in_noun", "in_verb"),
    [
        ("a", "narrower", "narrower"),
        ("every", "wider", "narrower"),
        ("no", "wider", "wider"),
        ("not every", "narrower", "wider"),
        ("most", "independent", "narrower"),
        ("only", "narrower", "wider"),
        ("three", "narrower", "narrower"),
        ("more than three", "narrower", "narrower"),
        ("at most three", "wider", "wider"),
        ("fewer than two", "wider", "wider"),
        ("exactly three", "independent", "independent"),
    ],
)
def test_each_determiner_has_its_monotonicity(determiner, in_noun, in_verb):
    assert relation(say(determiner, "poodle"), say(determiner, "dog")) == in_noun
    assert relation(say(determiner, "dog", WALTZED), say(determiner, "dog")) == in_verb


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        (say("every", "dog"), say("most", "dog"), "narrower"),
        (say("every", "dog"), say("no", "dog"), "exclusive"),
        (say("every", "dog"), say("a", "dog", adjective="hungry"), "independent"),
        (say("most", "dog"), say("most", "dog", Not(DANCED)), "exclusive"),
        (say("a", "dog"), say("a", "dog", Not(DANCED)), "independent"),
        (say("three", "dog"), say("more than two", "dog"), "equal"),
        (say("a", "doctor", adjective="fake"), say("a", "doctor"), "independent"),
        (john(Control("manage", DANCED)), P, "equal"),
        (john(Control("refuse", DANCED)), john(Not(DANCED)), "narrower"),
        (john(Not(Control("refuse", DANCED))), P, "wider"),
        (john(Control("try", DANCED)), P, "independent"),
        (john(Without(LAUGHED, DANCED)), john(Without(LAUGHED, WALTZED)), "narrower"),
        (john(Not(Joined("or", DANCED, LAUGHED))), john(Not(DANCED)), "narrower"),
        (Conditional(P, Q), Conditional(john(WALTZED), Q), "narrower"),
        (Conditional(P, Q), Q, "independent"),
        (Passage(Conditional(P, Q), P), Q, "narrower"),
        (Passage(Conditional(P, Q), Q), P, "independent"),
        (Report("know", P, negated=True), P, "narrower"),
        (Report("believe", P), P, "independent"),
        (Report("doubt", P), Report("doubt", john(WALTZED)), "narrower"),
        (
            Clause(A_DOCTOR, Transitive("kiss", EVERY_DOG)),
            Clause(EVERY_DOG, Passive("touch", A_DOCTOR)),
            "narrower",
        ),
    ],
    ids=lambda each: each if isinstance(each, str) else text_of(each),
)
def test_textbook_relations(a, b, expected):
    assert relation(a, b) == expected


def test_two_bare_numerals_may_be_read_as_exact():
    assert not against_contradiction(say("two", "dog"), say("three", "dog"))
    assert against_contradiction(say("two", "dog"), say("three", "animal"))


def test_the_same_subject_excuses_only_its_own_denial():
    a = say("a", "dog")
    assert not against_contradiction(a, say("a", "dog", Not(DANCED)), same_subject=True)
    assert against_contradiction(a, say("a", "horse", Not(DANCED)), same_subject=True)


def test_a_tree_gives_the_form_that_a_right_parse_gives():
    doctors = Quantified("at least two", "doctor", "Irish", Relative(LAUGHED))
    sentence = Clause(EVERY_DOG, Not(Passive("chase", doctors)))
    text = "Every dog was not chased by at least two Irish doctors that laughed."
    assert text_of(sentence) == text
    assert form_of(tree_of(sentence)).literals == read_text(text).literals


def test_a_pair_depends_only_on_its_seed_and_number():
    assert generation.pair(1, 7) == generation.pair(1, 7) != generation.pair(2, 7)


def test_a_careless_prover_is_caught():
    outcome = run_trial(range(20), "text", verdicts=lambda pairs: ["equivalent"] * len(pairs))
    assert len(outcome.counter_examples) > 20
    assert "World: " in str(outcome.counter_examples[0])
