"""Constructions in which a wrong reading would assert the opposite of what is said."""

import pytest

from semsim_prolog import compare


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Guests are prohibited from charging phones.", "Guests must not charge phones."),
        ("You can stay as long as you pay.", "You can stay if you pay."),
        ("The mill is east of the bridge.", "The bridge is west of the mill."),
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
        ("We refund the fare provided that the train is late.", "We refund the fare."),
        ("In the event of rain, the concert moves indoors.", "The concert moves indoors."),
        ("Had she asked, we would have helped.", "She asked."),
        ("The scan shows whether the bone has healed.", "The bone has healed."),
        ("She is accused of forging the cheque.", "She forged the cheque."),
        ("She slept instead of writing the essay.", "She wrote the essay."),
        ("He hopes to start teaching.", "He teaches."),
        ("Few guests ate the fish.", "Few guests ate."),
        ("She rarely drinks coffee.", "She rarely drinks beverages."),
        ("Most spaniels like water.", "Most dogs like water."),
        ("It is the oldest church in the county.", "It is the oldest church."),
        ("The board took few walks.", "The board walked."),
        ("The road is partly open.", "The road is open."),
        ("Omar is older than Lena.", "Omar is old."),
        ("All guests apart from Omar left.", "Omar left."),
        ("The answer is 7 + 4.", "The answer is 7 - 4."),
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


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("She rarely drinks beverages.", "She rarely drinks coffee."),
        ("It is the oldest church in the county.", "It is a church."),
        ("He entered by breaking the window.", "He broke the window."),
    ],
)
def test_the_second_still_follows(a, b):
    assert compare(a, b).verdict == "a_entails_b"


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("A deposit is not required.", "A deposit is optional."),
        ("A woman with no hat is waving.", "A hatless woman is waving."),
        ("The grapes have no seeds.", "The grapes are seedless."),
    ],
)
def test_a_denial_agrees_with_the_word_for_it(a, b):
    assert not compare(a, b).conflicts


def test_every_copy_of_a_much_repeated_word_is_matched():
    result = compare("dog " * 14 + "cat " * 14, "cat " * 14 + "dog " * 14)
    assert len(result.matches) == 28
