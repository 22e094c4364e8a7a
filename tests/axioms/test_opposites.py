from itertools import combinations

import pytest

from semsim_prolog.axioms.links import Word, clues, link_between
from semsim_prolog.lexicon.frequencies import known_words

COMMON = [Word(kind, lemma) for kind in "nvm" for lemma in list(known_words())[100:180]]


@pytest.mark.parametrize(
    ("kind", "a", "b", "source"),
    [
        ("n", "zor-blat", "zorblat", "spelling"),
        ("n", "qzx", "quick_zebra_xylophone", "acronym"),
        ("n", "government", "governmet", "misspelling"),
        ("m", "annually", "hourly", "period"),
        ("v", "entitle", "oblige", "directive"),
        ("v", "uphold", "quash", "antonym"),
        ("m", "zorbled", "unzorbled", "antonym"),
        ("v", "upzorb", "downzorb", "antonym"),
        ("m", "zoless", "zoful", "antonym"),
    ],
)
def test_a_link_that_is_not_from_wordnet_leaves_a_clue(kind, a, b, source):
    first, second = Word(kind, a), Word(kind, b)
    assert link_between(first, second, 0.0).source == source
    assert clues(first).may_link(clues(second))


def test_clues_rule_out_most_pairs_of_common_words_and_none_with_a_link():
    pairs = list(combinations(COMMON, 2))
    ruled_out = [(a, b) for a, b in pairs if not clues(a).may_link(clues(b))]
    assert len(ruled_out) > 0.9 * len(pairs)
    assert [pair for pair in ruled_out if link_between(*pair, 0.0)] == []
