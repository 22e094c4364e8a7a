from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsim_prolog.tasks.match import collection
from semsim_prolog.tasks.match.collection import Collection
from semsim_prolog.tasks.match.readings import ParsedText
from semsim_prolog.tasks.match.search import Search
from semsim_prolog.tasks.match.word_index import WordIndex

FILLER = [(f"item{number}", "shelf") for number in range(100)]


def nearest(sentences, words, count):
    return [position for position, _ in WordIndex(sentences).nearest(words, count)]


def test_a_sentence_with_synonyms_alone_is_found():
    assert nearest([*FILLER, ("automobile", "purchase")], ("car", "buy"), 1) == [len(FILLER)]


def test_the_nearest_comes_first():
    sentences = [("dog", "bark"), ("dog", "chase", "cat", "park"), ("tax", "rise")]
    assert nearest(sentences, ("cat", "chase", "dog"), 3) == [1, 0, 2]


def test_one_changed_word_is_found_although_every_word_is_common():
    sentences = list(product(*([f"{slot}{number}" for number in range(6)] for slot in "wxyz")))
    found = nearest(sentences, ("w5", "x5", "y5", "other"), 6)
    assert {sentences[position][:3] for position in found} == {("w5", "x5", "y5")}


def test_nothing_in_common_and_an_empty_list_give_no_candidates():
    assert nearest(FILLER, ("qqq",), 1) == nearest([], ("dog",), 1) == []


sentence = st.lists(st.text(min_size=1, max_size=4), min_size=1, max_size=4, unique=True)


@given(st.lists(sentence, min_size=1, max_size=8), st.integers(1, 12))
def test_any_words_give_as_many_distinct_candidates_as_can_be(sentences, count):
    found = nearest(sentences, sentences[0], count)
    assert len(set(found)) == len(found) == min(count, len(sentences))


@given(st.lists(st.tuples(st.integers(0, 7), st.sampled_from(["dog", "cat", "tax", "pump"]))))
def test_a_search_sees_just_the_texts_that_are_stored_now(steps):
    stored, expected = Collection(), {}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(collection, "_CHANGES", 2)
        for id, word in steps:
            if expected.pop(id, None):
                stored.remove(id)
            else:
                stored.add(id, word, ParsedText("ok", (word,)))
                expected[id] = word
            found = [text for text, _ in stored.nearest(("dog",), 9)]
            assert sorted(found) == sorted(set(expected.values()))


@pytest.mark.parametrize(
    ("search", "proved"),
    [
        (Search.of(), "abc"),
        (Search.of(top=1), "ab"),
        (Search.of(top=1, conflicts=True), "abc"),
        (Search.of(top=4), "abcd"),
        (Search.of(top=1, candidates=5), "abcde"),
        (Search.of(top=1, candidates=1), "a"),
    ],
)
def test_only_promising_candidates_are_proved_unless_more_are_asked_for(search, proved):
    likeness = {"a": 0.99, "b": 0.95, "c": 0.85, "d": 0.4, "e": 0.3}
    assert search.worth_proving(list(likeness.items())) == list(proved)
