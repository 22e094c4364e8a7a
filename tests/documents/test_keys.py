import pytest

from semsim_prolog import diff
from semsim_prolog.documents import key_of, read_text
from semsim_prolog.tasks.diff import judging
from semsim_prolog.tasks.diff.layout import same_but_for_layout
from semsim_prolog.tasks.diff.words import codes_differ, words_in

CODES = [
    ("Pay at pay-now.example.com today.", "Pay at paynow.example.com today."),
    ("Pay at https://example.com/terms-old today.", "Pay at https://example.com/termsold today."),
    ("Pay at https://example.com/Terms today.", "Pay at https://example.com/terms today."),
    ("Pay at https://example.com/colour today.", "Pay at https://example.com/color today."),
    ("Pay at https://example.com/recieve today.", "Pay at https://example.com/receive today."),
    ("Pay at pay.example.com today.", "Pay at pay.example:com today."),
    ("Write to ann-lee@example.com for help.", "Write to annlee@example.com for help."),
    ("Write to ann.lee@example.com for help.", "Write to ann-lee@example.com for help."),
    ("Open the file read-me.txt first.", "Open the file readme.txt first."),
    ("Open the file .env first.", "Open the file env first."),
    ("Open the folder /srv/back-up first.", "Open the folder /srv/backup first."),
    ("Run it with --dry-run first.", "Run it with --dryrun first."),
    ("Run it with --force first.", "Run it with -force first."),
    ("Run it with -f first.", "Run it with f first."),
    ("Order the part AB-12 today.", "Order the part AB12 today."),
    ("Order the part XK-RT7 today.", "Order the part XKRT7 today."),
    ("Order the part AB-CD today.", "Order the part ABCD today."),
    ("The pipe must be 6' long.", 'The pipe must be 6" long.'),
    ("The pipe must be 6’ long.", "The pipe must be 6” long."),
    ("The pipe must be 6' long.", "The pipe must be 6'' long."),
    ("The pipe must be 6' long.", "The pipe must be 6 long."),
    ("The length of the pipe is 6'.", 'The length of the pipe is 6".'),
    ("The key covers *.example.com now.", "The key covers example.com now."),
    ("The change is 10 - 5 points.", "The change is 10 -5 points."),
]
MARKS = [
    ("Delete log* from the disk.", "Delete log from the disk."),
    ("The fee is 2 * 3 dollars.", "The fee is 2 3 dollars."),
    ("The balance is – 5 dollars.", "The balance is −5 dollars."),
    ("Change: - 5% a year.", "Change: 5% a year."),
    ("Result: (12) million dollars.", "Result: (15) million dollars."),
    ("(500)", "500"),
    ("The grade is A-", "The grade is A"),
    ("The dose is .5 mg.", "The dose is 5 mg."),
    ("The dose is 1 5 mg.", "The dose is 15 mg."),
    ("The tenant is not able.", "The tenant is notable."),
    ("No: fees apply.", "No fees apply."),
]
SAME = [
    ("It is “Version 2” of the plan.", "It is 'Version 2' of the plan."),
    ("The pipe is 6’ 2” long.", "The pipe is 6' 2\" long."),
    ("The pipe is 6′ long.", "The pipe is 6' long."),
    ("It was the 1990’s best.", "It was the 1990's best."),
    ("It fell to −5 in pages 10–15.", "It fell to -5 in pages 10-15."),
    (
        "It is a NON-EXCLUSIVE third-party/affiliate right.",
        "It is a NONEXCLUSIVE thirdparty/affiliate right.",
    ),
    ("It is a * * boxed notice.", "It is a boxed notice."),
    ("It is late--really late.", "It is late — really late."),
    ("It is *very* late in the U.S. now.", "It is very late in the U.S. now."),
    ("Pay at pay-\nnow.example.com today.", "Pay at pay-now.example.com today."),
    ("Pay at paynow.exam-\nple.com today.", "Pay at paynow.example.com today."),
    ("Pay at fast-\nlane.example.com today.", "Pay at fastlane.example.com today."),
    ("You must re-\nsign it.", "You must re-sign it."),
]


def sentences(text):
    return read_text(text).sentences


@pytest.mark.parametrize(("a", "b"), CODES + MARKS)
def test_a_mark_that_carries_meaning_is_no_layout(a, b):
    assert key_of(a) != key_of(b)
    assert not same_but_for_layout(sentences(a), sentences(b))


@pytest.mark.parametrize(("a", "b"), CODES)
def test_codes_are_compared_as_written(a, b):
    assert diff(a, b).changes_meaning
    assert not codes_differ(words_in(a), words_in(f"Now: {a}"))


@pytest.mark.parametrize(("a", "b"), SAME)
def test_typography_and_broken_words_are_layout(a, b):
    assert same_but_for_layout(sentences(a), sentences(b))


def test_one_broken_word_excuses_no_other_hyphen():
    a, b = "You re-\nturn to pay-now.example.com.", "You return to paynow.example.com."
    assert not same_but_for_layout(sentences(a), sentences(b))


def test_a_number_that_ran_into_its_heading_is_layout():
    divided = "1. Fees\n\nYou pay the rent.\n\n2. Term\n\nIt lasts a year."
    run = "Fees You pay the rent. 2.Term It lasts a year."
    assert same_but_for_layout(sentences(divided), sentences(run))


def test_endless_repeats_are_changed_without_a_proof(monkeypatch):
    asked = []
    monkeypatch.setattr(judging, "rulings", lambda pairs, _: asked.extend(pairs) or [])
    words = "the tenant pays rent and " * 90
    changes = diff(f"{words}leaves", f"{words}stays", method="graded").changes
    assert ([change.kind for change in changes], asked) == (["changed"], [])
