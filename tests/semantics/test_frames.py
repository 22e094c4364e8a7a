import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from semsim_prolog.logic import Literal, LogicForm
from semsim_prolog.semantics.frames import NUMBERED, frames_of
from semsim_prolog.semantics.reader import read_text, text_status

CONSTRUCTIONS = {
    "John broke a glass.": ["[Arg0 John] [rel broke] [Arg1 a glass]"],
    "A glass was broken by John in the kitchen.": [
        "[Arg1 A glass] [rel broken] [Arg0 John] [ArgM the kitchen]"
    ],
    "Mary gave the boy a book.": ["[Arg0 Mary] [rel gave] [Arg2 the boy] [Arg1 a book]"],
    "Tom and Ann fear dogs and cats.": ["[Arg0 Tom and Ann] [rel fear] [Arg1 dogs and cats]"],
    "She turned the light off.": ["[Arg0 She] [rel turned off] [Arg1 the light]"],
    "They rely on donations.": ["[Arg0 They] [rel rely on] [Arg1 donations]"],
    "BBC stands for British Broadcasting Corporation.": [
        "[Arg1 BBC] [rel stands for] [Arg2 British Broadcasting Corporation]"
    ],
    "BBC is the abbreviation of British Broadcasting Corporation.": [
        "[Arg1 BBC] [rel is] [Arg2 the abbreviation of British Broadcasting Corporation]",
        "[Arg1 BBC] [rel abbreviate] [Arg2 British Broadcasting Corporation]",
    ],
    "A whale is a mammal.": ["[Arg1 A whale] [rel is] [Arg2 a mammal]"],
    "The book, which is old, is on the table.": [
        "[Arg1 The book] [rel is] [Arg2 old]",
        "[Arg1 The book] [rel is] [Arg2 the table]",
    ],
    "He said that the high cost of oil hurts farmers.": [
        "[Arg0 He] [rel said] [Arg1 the high cost of oil]",
        "[Arg0 the high cost of oil] [rel hurts] [Arg1 farmers]",
    ],
    "The man who owns the shop paid $5.": [
        "[Arg0 The man] [rel owns] [Arg1 the shop]",
        "[Arg0 The man] [rel paid] [Arg1 $5]",
    ],
    "A red car.": [],
}


@pytest.mark.parametrize(("text", "expected"), CONSTRUCTIONS.items())
def test_frames(text, expected):
    assert list(map(str, frames_of(read_text(text)))) == expected


def test_a_verb_takes_in_its_bound_preposition():
    (frame,) = frames_of(read_text("They rely on donations."))
    assert frame.verb == "rely_on"


def test_a_form_without_tokens_has_no_frames():
    assert frames_of(LogicForm("v(run,x1)", (Literal("v", "run", ("x1",)),))) == ()


WORDS = st.sampled_from(
    [
        "the",
        "man",
        "who",
        "is",
        "was",
        "gave",
        "up",
        "of",
        "to",
        "and",
        "teacher",
        "there",
        ",",
        "$",
    ]
)


@settings(max_examples=60)
@given(st.lists(WORDS | st.text(max_size=3), min_size=1, max_size=10).map(" ".join))
def test_spans_are_true_and_numbered_roles_are_filled_once(text):
    frames = frames_of(read_text(text)) if text_status(text) == "ok" else ()
    for frame in frames:
        for span in (frame.span, *(argument.span for argument in frame.arguments)):
            assert span.text == text[span.start : span.end]
        numbered = [role for role, _, _ in frame.arguments if role in NUMBERED]
        assert len(numbered) == len(set(numbered))
