from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from semsim_prolog.tasks.match import word_index
from semsim_prolog.tasks.match.candidates import CandidateFinder
from semsim_prolog.tasks.match.word_index import WordIndex

FILLER = [(f"item{number}", "shelf") for number in range(100)]


def test_a_sentence_with_synonyms_alone_is_found():
    finder = CandidateFinder([*FILLER, ("automobile", "purchase")])
    assert finder.nearest(("car", "buy"), 1) == [len(FILLER)]


def test_the_nearest_comes_first():
    finder = CandidateFinder([("dog", "bark"), ("dog", "chase", "cat", "park"), ("tax", "rise")])
    assert finder.nearest(("cat", "chase", "dog"), 3) == [1, 0, 2]


def test_one_changed_word_is_found_although_every_word_is_common(monkeypatch):
    monkeypatch.setattr(word_index, "ENTRIES_READ", 40)
    sentences = list(product(*([f"{slot}{number}" for number in range(6)] for slot in "wxyz")))
    found = WordIndex(sentences).search(("w5", "x5", "y5", "other"), 6)
    assert {sentences[position][:3] for position in found} == {("w5", "x5", "y5")}


def test_nothing_in_common_and_an_empty_list_give_no_candidates():
    assert CandidateFinder(FILLER).nearest(("qqq",), 1) == []
    assert CandidateFinder([]).nearest(("dog",), 1) == []


sentence = st.lists(st.text(min_size=1, max_size=4), min_size=1, max_size=4, unique=True)


@given(st.lists(sentence, min_size=1, max_size=12), st.integers(1, 12))
def test_any_words_give_as_many_distinct_candidates_as_can_be(sentences, count):
    found = CandidateFinder(sentences).nearest(sentences[0], count)
    assert len(set(found)) == len(found) == min(count, len(sentences))
