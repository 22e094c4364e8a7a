"""Which words are values. What they mean is tested in test_comparisons.py."""

import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from semsim_prolog.logic import LogicForm, Token, term
from semsim_prolog.prover.terms import write_term
from semsim_prolog.semantics.reader import read_text
from semsim_prolog.semantics.values import find_values

MARKED = """
    [At least ten] guests brought [two dozen] eggs.
    She wrote a story about [three] bears.
    The cat jumped over [two] fences in [under 5 seconds].
    Tickets are free for children [under 12].
    Put [5] in the box.
    He passed [3] A levels.
    The price rose from [5] to [8 percent].
    The meeting was moved from [Monday] to [Tuesday].
    The index fell [2.5 percent] to [1,200].
    It opens at [10 p.m.] on [Saturday].
    In [March] [20] people left.
    Prices peaked in mid-[March].
    [One] dog barked at a [30-second] advert.
    Take [20] tablets a day.
    We sold [2000] cars in [2016].
    Order [5] pizzas.
    The   fee\u00a0is [£5] 🎫 and [6 %].
    One of them took the red one, and no one helped one another.
    One must be careful.
    Valve V12 gives error E404 in release 2.4.1.
    Order AB-1042 is in room 101, seat 12C.
    Upgrade from version 2.10 to Python 3.10.
    COVID-19 spread over the 5G network at 10.0.0.1.
    Call 555-1234 about agent 007 and ticket #42.
    They won 3-2 and are open 24/7.
    You may march in the sun, as April said.
    It was sold by Sun.
    At first we waited a bit in a yard.
    Second, you must first open it.
    Once it stops, leave at once.
    Valve 7 is open, as Section 4.2 of v2.1 says.
    Server 4 crashed.
    Sensors 3 and 4 are off.
    She left school at age [12].
    He bought [2] [500 ml] bottles.
    He scored [5] in [2020].
    Pay [ten dollars] plus [two percent].
    It runs every day or [every other week].
    There is no 2023-02-30 and no 25:61.
"""


def marked(text):
    for value in reversed(find_values(read_text(text))):
        text = f"{text[: value.span.start]}[{value.span.text}]{text[value.span.end :]}"
    return text


@pytest.mark.parametrize("expected", [line.strip() for line in MARKED.strip().split("\n")])
def test_the_words_of_each_value(expected):
    assert marked(re.sub(r"[][]", "", expected)) == expected


def test_only_an_ambiguous_date_warns():
    form = read_text("It was 03/04/2025, 13/04/2025 or 04/04/2025.")
    assert [value.warning for value in find_values(form)] == [
        'The date "03/04/2025" is ambiguous: 3 April or 4 March.',
        None,
        None,
    ]


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Wait five (6) days.", '"five (6)" is ambiguous: 5 or 6.'),
        ("It weighs 2,5 kg and costs 1,500 euros.", '"1,500" is ambiguous: 1500 or 1.5.'),
        ("THE LAMP DRAWS 5 MW.", '"MW" is ambiguous: mW or MW.'),
        ("Net income ($70)", '"$70" is ambiguous: a sum in brackets or a negative sum.'),
        ("Call at 5 pm IST.", 'The time "5 pm IST" is ambiguous: UTC+01:00 or UTC+05:30.'),
    ],
)
def test_an_ambiguous_value_keeps_both_readings_and_names_them(text, warning):
    value = find_values(read_text(text))[-1]
    assert (value.warning, value.term.functor, len(value.term.args[0])) == (warning, "either", 2)


def test_recasing_leaves_a_unit_as_it_was_written():
    (value,) = find_values(read_text("THE SMALL GREEN LAMP ON THE DESK DRAWS 5 mA."))
    assert value.term == find_values(read_text("It draws 5 milliamps."))[0].term


def test_only_a_number_without_a_bound_is_bare():
    values = find_values(read_text("Three dogs chased exactly three cats and over three rats."))
    assert [value.is_bare for value in values] == [True, False, False]


def test_an_old_value_borrows_the_unit_of_the_new_one():
    old, new = find_values(read_text("It fell from 9 to 8 kg."))
    assert old.term.args[1] == new.term.args[1] == term("unit", "mass", 1)


def test_a_form_without_tokens_has_no_values():
    assert find_values(LogicForm("5 kg", ())) == ()


def tokenised(text, pattern=r"\S+", pos="X", tag="XX"):
    tokens = (
        Token(position, word[0], word[0].lower(), pos, tag, "dep", 0, "", *word.span())
        for position, word in enumerate(re.finditer(pattern, text))
    )
    return LogicForm(text, (), tuple(tokens))


SPLITS = (r"\S+", r"\w+|\S", r"[a-zA-Z]+|[0-9]+|\S")


@pytest.mark.parametrize(
    "text", ["5kg", "$1.5bn", "2025-03-04", "6:30pm", "10-15km/h", "-4.5°C", "forty-six", "≥5%"]
)
def test_tokens_and_tags_do_not_change_a_value(text):
    (expected,) = find_values(read_text(f"It is {text} now."))
    for split in SPLITS:
        for pos, tag in (("X", "XX"), ("VERB", "VB"), ("NOUN", "NN")):
            (value,) = find_values(tokenised(f"is {text} now", split, pos, tag))
            assert (value.term, value.span.text) == (expected.term, text)


@given(st.integers(0, 10**15), st.integers(0, 99))
def test_digits_are_read_exactly(whole, cents):
    (value,) = find_values(tokenised(f"${whole:,}.{cents:02}"))
    (size,) = value.term.args[0].args
    numerator, denominator = (size, 1) if isinstance(size, int) else size.args
    assert numerator * 100 == (whole * 100 + cents) * denominator


@given(st.dates().filter(lambda date: 1000 <= date.year <= 2999))
def test_a_date_is_the_same_in_every_notation(date):
    texts = (date.isoformat(), f"{date.day} {date:%B %Y}", f"{date:%b}. {date.day}, {date.year}")
    terms = {value.term for text in texts for value in find_values(tokenised(text))}
    fields = (term("day", date.day), term("month", date.month), term("year", date.year))
    assert terms == {term("date", term("exactly", fields))}


PIECES = re.split(
    r"\s+",
    """0 1 2 5 12 24 31 60 99 007 1999 2024 1,000 2.5 .5 1e99 3/4 ½ ٣ ² a an the one two twenty
    hundred million dozen half quarter thirds first second 3rd and or to from between of per point
    at least more than under about by before after minus - – + / : . , % $ £ ° ~ < e k m s h kg K
    pounds feet square hour month times twice daily May march Jan Monday Sun next today noon am pm
    o'clock past Q1 T Z 12:30 2024-02-29 03/04/2025 2024-01-05T10:00
    0s ( ) BC AD EST every other in out ago 2,5 000 İ ſix \u212a""",
)


@settings(max_examples=400)
@given(
    st.lists(st.tuples(st.sampled_from(PIECES) | st.text(max_size=2), st.booleans()), max_size=12),
    st.sampled_from(SPLITS),
    st.sampled_from([("X", "XX"), ("NOUN", "NNS")]),
)
def test_any_text_gives_ordered_values_with_true_spans(pieces, split, tags):
    text = "".join(piece + " " * spaced for piece, spaced in pieces)
    values = find_values(tokenised(text, split, *tags))
    assert all(before.last < after.first for before, after in pairwise(values))
    for value in values:
        assert value.span.text == text[value.span.start : value.span.end] != ""
        assert write_term(value.term).startswith(("quantity(", "date(", "either("))
