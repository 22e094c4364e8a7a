import math
import random
from collections import defaultdict
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsim_prolog.lexicon.measures import MEASURES, word_pairing_scores, word_scores
from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.logic import Literal

DEEPEST = {"n": 19, "v": 13}
WORDS = ("dog", "cat", "run", "walk", "big", "large", "entity", "inhibit", "paris", "quickly")
concepts = st.builds(
    Literal,
    st.sampled_from(["n", "v", "m"]),
    st.sampled_from(WORDS) | st.text(max_size=4),
    st.just(("x1",)),
)
sentences = st.lists(concepts, min_size=1, max_size=5)


def literals(kind, *words):
    return [Literal(kind, word, ("x1",)) for word in words]


def senses_in(reference, word, pos):
    return [lemma.synset() for lemma in reference.lemmas(word, pos)]


@pytest.fixture(scope="module", params=["n", "v"])
def sample(request, reference):
    """Seeded pairs of words, half of them near each other: our scores and NLTK's sense pairs."""
    pos, index, choose = request.param, wordnet(), random.Random(1).choice
    words = [word for word in index.vocabulary(pos) if 0 < sum(index.sense_counts(word, pos)) < 20]
    pairs = [(choose(words), choose(words)) for _ in range(60)]
    for word, _ in pairs[:]:
        above = choose(list(index.ancestors(choose(index.senses(word, pos))))[:3])
        pairs.append((word, choose(index.words(choose([above, *index.related(above, "hyponym")])))))
    return pos, [
        (
            dict(zip(MEASURES, word_scores(a, b, pos), strict=True)),
            list(product(senses_in(reference, a, pos), senses_in(reference, b, pos))),
        )
        for a, b in pairs
        if a != b
    ]


def test_path_agrees_with_nltk(sample):
    for ours, senses in sample[1]:
        assert ours["path"] == pytest.approx(max(a.path_similarity(b) for a, b in senses))


def test_leacock_chodorow_agrees_with_nltk(sample, reference):
    pos, pairs = sample
    # NLTK takes half a minute to find the nouns' depth. Its releases key it in two ways.
    reference._max_depth |= dict.fromkeys(["n", ("n", False)], DEEPEST["n"])
    for ours, senses in pairs:
        best = max(a.lch_similarity(b) for a, b in senses)
        assert ours["lch"] == pytest.approx(best / math.log(2 * DEEPEST[pos]))


def test_wu_palmer_agrees_with_nltk_where_the_subsumer_is_plain(sample):
    plain = [pair for pair in sample[1] if all(has_a_plain_subsumer(a, b) for a, b in pair[1])]
    assert len(plain) > len(sample[1]) / 3
    for ours, senses in plain:
        assert ours["wup"] == pytest.approx(max(a.wup_similarity(b) for a, b in senses))


def test_wu_palmer_takes_the_best_subsumer_where_nltk_picks_one(sample):
    for ours, senses in sample[1]:
        candidates = [
            (above_a.max_depth() + 1, links_a + links_b)
            for a, b in senses
            for above_a, links_a in a.hypernym_distances()
            for above_b, links_b in b.hypernym_distances()
            if above_a == above_b
        ]
        through_root = [(1, a.min_depth() + b.min_depth() + 2) for a, b in senses if a.pos() == "v"]
        best = max(2 * depth / (2 * depth + links) for depth, links in candidates + through_root)
        assert ours["wup"] == pytest.approx(best)


def has_a_plain_subsumer(a, b):
    # NLTK lets the verbs' artificial root tie with the real top of a tree.
    ties_with_root = a.pos() == "v" and len(a.common_hypernyms(b)) == 1
    return len(a.hypernym_paths()) == len(b.hypernym_paths()) == 1 and not ties_with_root


def counts_for_nltk(senses, pos):
    """Our information content, as the table of frequencies that NLTK takes."""
    index, counts = wordnet(), defaultdict(float, {0: 1.0})
    for synset in {up for pair in senses for sense in pair for up in sense.common_hypernyms(sense)}:
        counts[synset.offset()] = math.exp(-index.information(index.synset(synset.name())))
    return {pos: counts}


def test_the_information_measures_agree_with_nltk(sample):
    pos, pairs = sample
    for ours, senses in pairs:
        counts = counts_for_nltk(senses, pos)
        resnik = max(a.res_similarity(b, counts) for a, b in senses)
        lin = max(a.lin_similarity(b, counts) for a, b in senses)
        inverse_distance = max(a.jcn_similarity(b, counts) for a, b in senses)
        assert ours["res"] == pytest.approx(resnik / wordnet().most_information(pos))
        assert ours["lin"] == pytest.approx(lin)
        assert ours["jcn"] == pytest.approx(inverse_distance / (1 + inverse_distance))


@pytest.mark.parametrize("name", ["dog.n.01", "city.n.01", "walk.v.01"])
def test_information_is_that_of_semcors_counts_plus_one(reference, name):
    top, index = reference.synset(name), wordnet()
    below = {top, *top.closure(lambda synset: synset.hyponyms() + synset.instance_hyponyms())}
    frequency = sum(1 + sum(lemma.count() for lemma in synset.lemmas()) for synset in below)
    ours = index.most_information(top.pos()) - index.information(index.synset(name))
    assert math.exp(ours) == pytest.approx(frequency)


def test_the_root_of_the_nouns_has_no_information():
    assert wordnet().information(wordnet().synset("entity.n.01")) == 0


def test_adjectives_have_only_synonyms_and_glosses():
    assert word_scores("big", "large", "a")[0] == 1
    hot_cold = dict(zip(MEASURES, word_scores("hot", "cold", "a"), strict=True))
    assert hot_cold.pop("lesk") > 0
    assert set(hot_cold.values()) == {0}


def test_each_word_takes_its_best_partner_and_the_directions_are_averaged():
    a = literals("n", "dog", "blorf") + literals("o", "she") + literals("sr", "agent")
    b = literals("n", "cat", "blorf") + literals("v", "sing")
    dog_cat = 1 / 5
    assert word_pairing_scores(a, b)[0] == pytest.approx(
        ((dog_cat + 1) / 2 + (dog_cat + 1) / 3) / 2
    )


def test_by_resnik_alone_a_shared_word_counts_by_its_rarity():
    forms = (literals("n", word) for word in ("person", "okapi", "blorf"))
    common, rare, unknown = (word_pairing_scores(form, form) for form in forms)
    resnik = MEASURES.index("res")
    assert common[resnik] < rare[resnik] <= unknown[resnik] == 1
    assert common.count(1) == 6


def test_a_sentence_without_open_class_words_scores_nothing():
    assert word_pairing_scores(literals("o", "she"), literals("n", "dog")) == (0,) * 7


@given(sentences, sentences)
def test_scores_are_bounded_symmetric_and_full_for_a_sentence_with_itself(a, b):
    scores = word_pairing_scores(a, b)
    assert all(0 <= score <= 1 for score in scores)
    assert scores == word_pairing_scores(b, a)
    assert word_pairing_scores(a, a, flat_resnik=True) == (1,) * 7
