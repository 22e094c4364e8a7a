import math
import random
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsim_prolog.lexicon.overlap import (
    gloss_overlap,
    gloss_words,
    lesk_overlap,
    phrasal_overlap,
)
from semsim_prolog.lexicon.wordnet import wordnet

sequences = st.lists(st.sampled_from("abcd"), max_size=12)


@pytest.mark.parametrize(
    ("a", "b", "squares"),
    [
        ("abcde", "deabc", 5 + 3 * 4 + 9),
        ("aaa", "a", 1),
        ("abxc", "acxb", 4),
        ("axyzb", "abxyz", 5 + 2 * 4 + 9),
        ("ab", "cd", 0),
    ],
)
def test_every_shared_ngram_counts_by_its_squared_length(a, b, squares):
    assert phrasal_overlap(a, b) == pytest.approx(math.tanh(squares / len(a + b)))


def test_lesk_counts_only_the_maximal_phrases():
    assert lesk_overlap("abcde", "deabc") == pytest.approx(math.tanh((9 + 4) / 10))


def test_the_extremes():
    assert phrasal_overlap(["word"], ["word"]) == pytest.approx(0.462, abs=5e-4)
    assert phrasal_overlap([], []) == 0
    assert phrasal_overlap("a" * 500, "a" * 500) == 1


@given(sequences, sequences)
def test_overlap_is_symmetric(a, b):
    assert phrasal_overlap(a, b) == phrasal_overlap(b, a)


def test_one_word_and_synonyms_overlap_fully_and_an_unknown_word_not_at_all():
    assert gloss_overlap("blorf", "blorf", "v") == gloss_overlap("buy", "purchase", "v") == 1
    assert gloss_overlap("blorf", "buy", "v") == 0


def test_the_shortcuts_find_the_best_pair_of_senses():
    index = wordnet()
    ambiguous = [word for word in index.vocabulary("v") if len(index.senses(word, "v")) > 6]
    overlapping = 0
    for a, b in combinations(random.Random(1).sample(ambiguous, 20), 2):
        best = max(
            1 if one == other else lesk_overlap(gloss_words(one), gloss_words(other))
            for one in index.senses(a, "v")
            for other in index.senses(b, "v")
        )
        assert gloss_overlap(a, b, "v") == best
        overlapping += 0 < best < 1
    assert overlapping > 50
