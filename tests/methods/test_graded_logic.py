"""Constructions in which a wrong reading would assert the opposite of what is said."""

import pytest

from semsim_prolog import compare


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Guests are prohibited from charging phones.", "Guests must not charge phones."),
        ("You need not reply.", "You do not have to reply."),
        ("It was Omar who signed the lease.", "Omar signed the lease."),
        ("It was the nurse who found the key.", "The nurse found the key."),
        ("She eats neither fish nor cheese.", "She does not eat fish or cheese."),
    ],
)
def test_these_are_equivalent(a, b):
    assert compare(a, b).verdict == "equivalent"


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("You need not reply.", "You must not reply."),
        ("The fence keeps the goats from escaping.", "The goats escape."),
        ("The pump runs unless the heater is on.", "The pump runs if the heater is on."),
        ("Registration is compulsory.", "Registration is optional."),
    ],
)
def test_the_second_does_not_follow(a, b):
    assert compare(a, b).verdict not in ("equivalent", "a_entails_b")


@pytest.mark.parametrize(
    ("a", "b", "kind"),
    [
        ("He teaches maths, not physics.", "He teaches physics, not maths.", "negation"),
        ("The plan covers parts but not labour.", "The plan covers labour.", "negation"),
        ("Boredom causes drinking.", "Drinking causes boredom.", "role_swap"),
        ("The key is on the mat.", "The key is under the mat.", "antonym"),
    ],
)
def test_the_conflict_is_found(a, b, kind):
    assert kind in [conflict.kind for conflict in compare(a, b).conflicts]


@pytest.mark.parametrize(
    ("a", "b", "verdict"),
    [
        ("Many guests arrived.", "Many guests did not arrive.", "related"),
        ("There is no girl mowing grass.", "A girl is mowing grass.", "contradiction"),
    ],
)
def test_only_claims_that_exclude_each_other_contradict(a, b, verdict):
    assert compare(a, b).verdict == verdict


def test_both_halves_of_a_comma_splice_are_asserted():
    assert compare("The road is blocked, we walk.", "The road is blocked.").verdict == "a_entails_b"
