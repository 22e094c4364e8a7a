"""The judge is tried first, on inferences whose status is in any textbook."""

import pytest

from . import generation
from .refutation import against_contradiction, against_entailment
from .syntax import (
    THE_PLURAL,
    Apposed,
    Approximated,
    Clause,
    Conditional,
    Control,
    Existence,
    Intransitive,
    Joined,
    Membership,
    Mutual,
    Name,
    Not,
    Passage,
    Passive,
    Quantified,
    Relative,
    Report,
    Subordinated,
    Trade,
    Transitive,
    Without,
)
from .trees import text_of
from .trial import run_trial

DANCED, WALTZED, LAUGHED = map(Intransitive, ("dance", "waltz", "laugh"))
JOHN, MARY = Name("John"), Name("Mary")
P, Q = Clause(JOHN, DANCED), Clause(MARY, LAUGHED)
EVERY_DOG, A_DOCTOR = Quantified("every", "dog"), Quantified("a", "doctor")
DOCTOR_JOHN = Apposed("John", "doctor")


def say(determiner, noun, predicate=DANCED, adjective=None):
    return Clause(Quantified(determiner, noun, adjective), predicate)


def john(predicate):
    return Clause(JOHN, predicate)


def there_is(determiner, noun, predicate=DANCED, negated=False):
    return Existence(Quantified(determiner, noun, None, predicate and Relative(predicate)), negated)


def kissed(determiner):
    return Transitive("kiss", Quantified(determiner, "dog"))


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
        ("some of the", "narrower", "narrower"),
        ("most of the", "independent", "narrower"),
        ("all of the", "wider", "narrower"),
        ("none of the", "wider", "wider"),
        (THE_PLURAL, "wider", "narrower"),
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
        # Existence
        (there_is("a", "dog"), say("a", "dog"), "equal"),
        (there_is("a", "poodle"), there_is("a", "dog"), "narrower"),
        (there_is("a", "dog", negated=True), there_is("no", "dog"), "equal"),
        (there_is("a", "dog", negated=True), say("no", "dog"), "equal"),
        (there_is("a", "poodle", negated=True), there_is("a", "dog", negated=True), "wider"),
        (there_is("no", "dog"), there_is("a", "poodle"), "exclusive"),
        (there_is("no", "poodle", None), say("a", "poodle"), "exclusive"),
        (there_is("a", "poodle", None), say("a", "dog"), "independent"),
        # Partitives and definite plurals
        (say(THE_PLURAL, "dog"), say("all of the", "dog"), "equal"),
        (say(THE_PLURAL, "dog"), say("most of the", "dog"), "narrower"),
        (say("most of the", "dog"), say("some of the", "dog"), "narrower"),
        (say("none of the", "dog"), say("some of the", "dog"), "exclusive"),
        (say(THE_PLURAL, "dog", Not(DANCED)), say("none of the", "dog"), "equal"),
        (john(Not(kissed(THE_PLURAL))), john(kissed("none of the")), "equal"),
        (john(Not(kissed(THE_PLURAL))), john(Not(kissed("all of the"))), "narrower"),
        (
            there_is("no", "doctor", kissed(THE_PLURAL)),
            say("no", "doctor", kissed(THE_PLURAL)),
            "equal",
        ),
        # Order
        (Subordinated("before", P, Q), Subordinated("after", Q, P), "equal"),
        (Subordinated("before", P, Q), Subordinated("before", Q, P), "exclusive"),
        (Subordinated("before", P, Q), P, "narrower"),
        (Subordinated("before", P, Q), Q, "narrower"),
        (Subordinated("before", john(Not(DANCED)), Q), john(Not(DANCED)), "independent"),
        (Subordinated("after", Q, P), Joined("and", P, Q), "narrower"),
        (Subordinated("after", john(WALTZED), Q), Subordinated("after", P, Q), "narrower"),
        (Subordinated("after", john(Not(DANCED)), Q), john(Not(DANCED)), "independent"),
        (Passage(P, Q, "then"), Subordinated("after", Q, P), "equal"),
        (Passage(P, Q, "then"), Passage(Q, P, "then"), "exclusive"),
        (Passage(say("a", "dog"), Q, "then"), Passage(Q, say("a", "dog"), "then"), "independent"),
        # Cause
        (Passage(P, Q, "therefore"), Subordinated("because", Q, P), "equal"),
        (Passage(P, Q, "therefore"), Passage(Q, P, "therefore"), "independent"),
        (Passage(P, Q, "as a result"), Joined("and", P, Q), "narrower"),
        (Passage(P, Q, "therefore"), Passage(P, Q, "then"), "independent"),
        (Subordinated("because", Q, john(WALTZED)), Subordinated("because", Q, P), "independent"),
        (
            Passage(say("the", "dog"), Q, "therefore"),
            Passage(say("every", "dog"), Q, "therefore"),
            "equal",
        ),
        # Symmetry
        (john(Transitive("marry", MARY)), Clause(MARY, Transitive("marry", JOHN)), "equal"),
        (john(Transitive("chase", MARY)), Clause(MARY, Transitive("chase", JOHN)), "independent"),
        (Mutual(JOHN, MARY, "marry"), john(Transitive("marry", MARY)), "equal"),
        (Mutual(JOHN, MARY, "chase"), john(Transitive("chase", MARY)), "narrower"),
        (Mutual(JOHN, MARY, "meet", negated=True), john(Transitive("meet", MARY)), "exclusive"),
        (
            john(Control("want", Transitive("marry", MARY))),
            Clause(MARY, Control("want", Transitive("marry", JOHN))),
            "independent",
        ),
        # Modifiers
        (Membership("John", "doctor", "hungry"), Membership("John", "doctor"), "narrower"),
        (Membership("John", "doctor", "suspected"), Membership("John", "doctor"), "independent"),
        (Membership("John", "doctor", "former"), Membership("John", "doctor"), "exclusive"),
        (
            say("a", "surgeon", adjective="alleged"),
            say("a", "doctor", adjective="alleged"),
            "narrower",
        ),
        (
            say("a", "surgeon", adjective="former"),
            say("a", "doctor", adjective="former"),
            "independent",
        ),
        (john(Approximated("almost", DANCED)), john(Approximated("nearly", DANCED)), "equal"),
        (john(Approximated("almost", DANCED)), john(Not(DANCED)), "narrower"),
        (john(Approximated("almost", WALTZED)), P, "independent"),
        (john(Approximated("barely", DANCED)), P, "narrower"),
        # Apposition
        (Clause(DOCTOR_JOHN, DANCED), Joined("and", Membership("John", "doctor"), P), "equal"),
        (Clause(DOCTOR_JOHN, DANCED), P, "narrower"),
        (Clause(DOCTOR_JOHN, DANCED), say("a", "doctor"), "narrower"),
        (Conditional(Clause(DOCTOR_JOHN, DANCED), Q), Membership("John", "doctor"), "narrower"),
        # Habits
        (Trade("import", "steel"), Trade("export", "steel"), "independent"),
        (Trade("import", "steel"), Trade("import", "steel", negated=True), "exclusive"),
        (Trade("import", "steel", "past"), Trade("export", "steel", "past"), "independent"),
        (Trade("import", "steel", "occasion"), Trade("export", "steel", "occasion"), "exclusive"),
        (Trade("import", "steel", "occasion"), Trade("import", "steel", "past"), "narrower"),
        (Trade("import", "steel", "occasion"), Trade("import", "steel"), "independent"),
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


def test_a_pair_depends_only_on_its_seed_and_number():
    assert generation.pair(1, 7) == generation.pair(1, 7) != generation.pair(2, 7)


def test_a_careless_prover_is_caught():
    outcome = run_trial(range(20), "text", verdicts=lambda pairs: ["equivalent"] * len(pairs))
    assert len(outcome.counter_examples) > 20
    assert "World: " in str(outcome.counter_examples[0])
