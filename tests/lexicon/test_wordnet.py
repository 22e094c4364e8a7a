import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsim_prolog.lexicon.wordnet import PARTS_OF_SPEECH, distances, wordnet

NLTK_LINKS = {
    "hypernym": "hypernyms", "hyponym": "hyponyms", "instance_hypernym": "instance_hypernyms",
    "instance_hyponym": "instance_hyponyms", "similar_to": "similar_tos", "also_see": "also_sees",
    "verb_group": "verb_groups", "entailment": "entailments", "cause": "causes",
    "attribute": "attributes", "part_meronym": "part_meronyms", "part_holonym": "part_holonyms",
    "member_meronym": "member_meronyms", "member_holonym": "member_holonyms",
    "substance_meronym": "substance_meronyms", "substance_holonym": "substance_holonyms",
}  # fmt: skip
NLTK_WORD_LINKS = {
    "antonym": "antonyms",
    "derivation": "derivationally_related_forms",
    "pertainym": "pertainyms",
}


def ours(synset):
    """Found by its place in NLTK's index, since NLTK numbers satellites apart."""
    word, pos = synset.lemma_names()[0].lower(), synset.pos().replace("s", "a")
    offsets = synset._wordnet_corpus_reader._lemma_pos_offset_map[word][pos]
    return wordnet().senses(word, pos)[offsets.index(synset.offset())]


@pytest.fixture(scope="module", params=PARTS_OF_SPEECH)
def sample(request, reference):
    """Seeded words, each with its part of speech and NLTK's synsets for exactly that word."""
    pos = request.param
    words = random.Random(1).sample(list(wordnet().vocabulary(pos)), 150)
    offsets = reference._lemma_pos_offset_map
    return [
        (word, pos, [reference.synset_from_pos_and_offset(pos, at) for at in offsets[word][pos]])
        for word in words
    ]


@pytest.mark.parametrize("pos", PARTS_OF_SPEECH)
def test_the_vocabulary_is_nltks(reference, pos):
    assert list(wordnet().vocabulary(pos)) == sorted(reference.all_lemma_names(pos))


def test_synsets_agree_with_nltk(sample):
    index = wordnet()
    for word, pos, expected in sample:
        for synset, theirs in zip(index.senses(word, pos), expected, strict=True):
            assert index.words(synset) == tuple(dict.fromkeys(map(str.lower, theirs.lemma_names())))
            assert index.gloss(synset) == theirs.definition().strip()
            assert (index.pos(synset), index.lexname(synset)) == (pos, theirs.lexname())
            assert index.synset(index.name(synset)) == synset
            assert index.depth(synset) == theirs.max_depth() + 1


def test_links_agree_with_nltk(sample):
    index = wordnet()
    for theirs in (synset for _, _, synsets in sample for synset in synsets):
        for link, method in NLTK_LINKS.items():
            assert set(index.related(ours(theirs), link)) == set(
                map(ours, getattr(theirs, method)())
            )
        nearest_last = sorted(theirs.hypernym_distances(), key=lambda found: -found[1])
        assert index.ancestors(ours(theirs)) == {ours(above): far for above, far in nearest_last}


def test_what_belongs_to_one_word_of_a_synset_agrees_with_nltk(sample):
    index = wordnet()
    for word, _, synsets in sample:
        for theirs in synsets:
            lemmas = [lemma for lemma in theirs.lemmas() if lemma.name().lower() == word]
            for link, method in NLTK_WORD_LINKS.items():
                linked = [other for lemma in lemmas for other in getattr(lemma, method)()]
                expected = {(ours(other.synset()), other.name().lower()) for other in linked}
                assert set(index.word_links(ours(theirs), word, link)) == expected
            frames = {frame for lemma in lemmas for frame in lemma.frame_ids()}
            assert set(index.verb_frames(ours(theirs), word)) == frames


@pytest.mark.parametrize(("word", "pos"), [("dog", "n"), ("run", "v"), ("well", "r")])
def test_sense_counts_agree_with_nltk(reference, word, pos):
    counts = {ours(lemma.synset()): lemma.count() for lemma in reference.lemmas(word, pos)}
    senses = wordnet().senses(word, pos)
    assert wordnet().sense_counts(word, pos) == tuple(counts[sense] for sense in senses)


@pytest.mark.parametrize(
    ("word", "pos", "bases"),
    [
        ("geese", "n", ("goose",)),
        ("churches", "n", ("church",)),
        ("saw", "v", ("saw", "see")),
        ("dancing", "v", ("dance",)),
        ("larger", "a", ("larger", "large")),
        ("blorfs", "n", ()),
    ],
)
def test_base_forms(word, pos, bases):
    assert wordnet().base_forms(word, pos) == bases


def test_a_cycle_of_links_ends():
    assert distances(0, {0: [1], 1: [2, 0], 2: [0]}.get) == {0: 0, 1: 1, 2: 2}


@pytest.mark.parametrize("name", ["dog.n.00", "dog.n.99", "blorf.n.01"])
def test_an_unknown_synset_is_a_key_error(name):
    with pytest.raises(KeyError):
        wordnet().synset(name)


@given(st.text(), st.sampled_from(PARTS_OF_SPEECH))
def test_any_text_can_be_looked_up(word, pos):
    index = wordnet()
    assert all(word in index.words(synset) for synset in index.senses(word, pos))
    assert bool(index.lemma_senses(word, pos)) == bool(index.base_forms(word, pos))
