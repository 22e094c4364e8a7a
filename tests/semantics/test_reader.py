import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from semsim_prolog.errors import InputError
from semsim_prolog.logic import RELATIONS
from semsim_prolog.parsing.taxonomy import ENTITY_TYPES
from semsim_prolog.semantics.reader import (
    MAX_CHARACTERS,
    MAX_RELATIONS,
    MAX_WORDS,
    read_text,
    read_texts,
    text_status,
)

# Words that set off the rules and repairs, to be shuffled into nonsense.
TRIGGERS = re.findall(
    r"\S+",
    "the a no some of to by with in from next and or , . ? - 's n't is was be has have going "
    "there it that which who where if because each other made decision take place up on let "
    "dog Dogs ANA logs paid dancing cut used seems red 3 $ % half sun glasses",
)
TEXTS = st.text(max_size=40) | st.lists(st.sampled_from(TRIGGERS), max_size=14).map(" ".join)


def shown(text):
    return " ".join(map(str, read_text(text).literals))


def assert_well_formed(form):
    seen = []
    for literal in form.literals:
        assert literal.name
        assert literal.span.text == form.text[literal.span.start : literal.span.end] != ""
        if literal.is_concept:
            seen.append(f"x{len(seen) + 1}")
            assert literal.args == (seen[-1],)
            token = form.tokens[literal.token]
            assert literal.span.start <= token.start <= token.end <= literal.span.end
        elif literal.kind == "ne":
            assert literal.args == (seen[-1],)
            assert literal.name in ENTITY_TYPES
        else:
            assert literal.name in RELATIONS
            assert literal.rule
            assert seen[-1] in literal.args
            assert len(set(literal.args) & set(seen)) == 2
    assert seen
    for token in form.tokens:
        for _ in form.tokens:
            token = form.tokens[token.head]
        assert token.head == token.position


def test_the_papers_examples_come_in_the_papers_order():
    assert shown("A man is cutting a potato") == (
        "man_N(x1) cut_V(x2) AGENT_SR(x2,x1) potato_N(x3) THEME_SR(x2,x3)"
    )
    assert shown("A woman plays an electric guitar") == (
        "woman_N(x1) play_V(x2) AGENT_SR(x2,x1) electric_M(x3) guitar_N(x4) instrument_NE(x4) "
        "VALUE_SR(x4,x3) THEME_SR(x2,x4)"
    )


def test_pronouns_and_numerals_are_o_but_someone_is_n_and_not_is_m():
    concepts = read_text("Someone did not show her two maps.").concepts
    assert [(each.kind, each.name) for each in concepts] == [
        ("n", "someone"), ("m", "not"), ("v", "show"), ("o", "she"), ("o", "two"), ("n", "map"),
    ]  # fmt: skip


def test_spans_cut_the_original_characters():
    form = read_text("🎫  Zoe\u0308’s\u00a0ﬁle was\ttaken  away")
    assert [each.span.text for each in form.concepts] == ["Zoe\u0308", "ﬁle", "taken  away"]
    assert [each.name for each in form.concepts] == ["zoë", "file", "take_away"]


@pytest.mark.parametrize(
    "variant",
    [
        "The clerk's dog didn't eat the \"fresh\" fish",
        "The clerk’s dog didn’t eat the “fresh” fish.",
        "  The clerk's  dog\u00a0didn't eat\nthe \"fresh\" fish . ",
        "The clerk's dog 🐕‍🦺 didn't eat the \"fresh\" fish!!! 👍🏽",
        'the clerk\'s dog didnt eat the "fresh" fish',
        "The Clerk's Dog Didn't Eat the \"Fresh\" Fish",
        "THE CLERK'S DOG DIDN'T EAT THE \"FRESH\" FISH.",
        'The clerk\'s dog did NOT eat the "fresh" fi\u00adsh...',
    ],
)
def test_typography_leaves_the_literals_unchanged(variant):
    assert shown(variant) == shown("The clerk's dog didn't eat the \"fresh\" fish.")


@pytest.mark.parametrize("text", ["", "  \n", "...", "* * *", "😟", "\x00\ud800", "ℹ™", "_"])
def test_a_text_without_words_is_empty(text):
    assert text_status(text) == "empty"
    with pytest.raises(InputError, match="no words"):
        read_text(text)


def test_a_text_past_the_limits_is_refused_whole():
    assert text_status("go " * MAX_WORDS) == "ok"
    assert text_status("go " * (MAX_WORDS + 1)) == "too_long"
    assert text_status("a," * (MAX_WORDS + 1)) == "too_long"
    assert text_status("a" + "(.?" * MAX_WORDS) == "too_long"
    assert text_status("x" * (MAX_CHARACTERS + 1)) == "too_long"
    with pytest.raises(InputError, match=f"{MAX_WORDS} words"):
        read_texts(["Fine.", "x" * 100_000_000])


def test_what_is_no_string_is_refused():
    with pytest.raises(InputError, match="not float"):
        read_text(float("nan"))


def test_a_very_deep_tree_is_read():
    form = read_text("the lid of " * (MAX_WORDS // 3 - 1) + "the jar")
    assert len(form.concepts) == MAX_WORDS // 3


def test_runaway_sharing_between_conjuncts_is_cut_with_a_warning():
    form = read_text(" and ".join(["cats"] * 60) + " " + " and ".join(["ate", "slept"] * 30))
    assert sum(literal.kind == "sr" for literal in form.literals) == MAX_RELATIONS
    assert "relations are kept" in form.warnings[-1]


def test_a_form_does_not_depend_on_its_neighbours():
    texts = ["The gateway caches responses", "PUMP LEAKS OIL", "Hi", "It rained. We left early."]
    assert read_texts(texts * 2) == [read_text(text) for text in texts] * 2


@settings(max_examples=300)
@given(TEXTS)
@example("the the")
@example("İSTANBUL ŉ ß ǅ")
def test_any_text_gives_a_status_or_a_well_formed_form(text):
    if text_status(text) == "ok":
        assert_well_formed(read_text(text))
