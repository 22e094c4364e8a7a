import math
import random
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsim_prolog.lexicon.overlap import (
    gloss_overlap,
    gloss_words,
    phrasal_overlap,
    shared_phrase_lengths,
)
from semsim_prolog.lexicon.wordnet import wordnet

sequences = st.lists(st.sampled_from("abcd"), max_size=12)


@pytest.mark.parametrize(
    ("a", "b", "lengths"),
    [
        ("abcde", "deabc", [3, 2]),
        ("aaa", "a", [1]),
        ("abxc", "acxb", [1, 1, 1, 1]),
        ("axyzb", "abxyz", [3, 1, 1]),  # taking out "xyz" does not make "ab" a phrase
        ("ab", "cd", []),
    ],
)
def test_shared_phrases(a, b, lengths):
    assert shared_phrase_lengths(a, b) == lengths


def test_the_formula():
    assert phrasal_overlap("abcde", "deabc") == pytest.approx(math.tanh(13 / 10))
    assert phrasal_overlap(["word"], ["word"]) == pytest.approx(0.462, abs=5e-4)
    assert phrasal_overlap([], []) == 0


@given(sequences, sequences)
def test_overlap_is_symmetric_and_uses_each_shared_word_once(a, b):
    assert phrasal_overlap(a, b) == phrasal_overlap(b, a)
    assert sum(shared_phrase_lengths(a, b)) == sum(min(a.count(w), b.count(w)) for w in set(a))


def test_one_word_and_synonyms_overlap_fully_and_an_unknown_word_not_at_all():
    assert gloss_overlap("blorf", "blorf", "v") == gloss_overlap("buy", "purchase", "v") == 1
    assert gloss_overlap("blorf", "buy", "v") == 0


def test_the_shortcuts_find_the_best_pair_of_senses():
    index = wordnet()
    ambiguous = [word for word in index.vocabulary("v") if len(index.senses(word, "v")) > 6]
    overlapping = 0
    for a, b in combinations(random.Random(1).sample(ambiguous, 20), 2):
        best = max(
            1 if one == other else phrasal_overlap(gloss_words(one), gloss_words(other))
            for one in index.senses(a, "v")
            for other in index.senses(b, "v")
        )
        assert gloss_overlap(a, b, "v") == best
        overlapping += 0 < best < 1
    assert overlapping > 50
