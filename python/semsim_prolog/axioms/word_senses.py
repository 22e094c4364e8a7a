"""A word's senses, with the frequencies and context words that disambiguate them."""

import re
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from semsim_prolog.axioms.word_facts import named_kinds
from semsim_prolog.lexicon.frequencies import informativeness, known_words
from semsim_prolog.lexicon.vectors import LENGTH, cosines, spelt_vector, word_vectors
from semsim_prolog.lexicon.wordnet import PARTS_OF_SPEECH_OF_KIND, wordnet

# SemCor's counts are sparse, so this many pseudo-counts are shared among a word's senses.
_VOTES = 3
# Softmax weights for that share: a definition's cosine with the word, and the sense's rank.
_BY_COSINE, _BY_RANK = 8, 0.15
_LEAST_SHARE = 2
_TELLING = 0.6
_VERB_HEIGHT = 2
# Other verbs' hypernyms are often not entailed: WordNet has "doubt" under "reject".
_CONCRETE_VERBS = frozenset({"motion", "contact", "body", "consumption", "perception", "weather"})
_NEAR = 0.5
_COMMON, _RELATED, _BLOCKS = 25_000, 40, 32
# WordNet's sentence frames, by what follows the verb.
_FRAMES = {
    "nothing": {1, 2, 3, 4, 6, 7, 12, 13, 22, 23, 27},
    "somebody": {9, 10, 14, 17, 18, 20, 24, 25, 30},
    "something": {5, 8, 11, 14, 15, 16, 19, 21, 31},
    "clause": {26, 28, 29, 32, 33, 34, 35},
}


class Sense(NamedTuple):
    """As prolog/semsim/axioms/word_table.pl describes it."""

    synset: int
    share: int
    tagged: int
    field: str
    frames: list[str]
    above: list[int]
    kin: list[str]
    cues: list[str]


def read_senses(kind: str, word: str) -> list[Sense]:
    """The senses of `word` as `kind`. A participle that WordNet has only as a verb has none."""
    net = wordnet()
    return [
        sense
        for pos in PARTS_OF_SPEECH_OF_KIND[kind]
        for base in net.base_forms(word, pos)[:1]
        for sense in _senses_of(base, pos)
    ]


def near_words() -> dict[str, list[tuple[str, int]]]:
    """For each common word, those whose vectors are near it, with the cosine as a percentage."""
    net = wordnet()
    words = [
        word
        for word in islice(known_words(), _COMMON)
        if word.isalpha() and _lemma(word) == word and informativeness(word) > _TELLING
        if any(word in net.vocabulary(pos) for pos in "nva")
    ]
    vectors = word_vectors(words)
    blocks = np.array_split(vectors, _BLOCKS)
    rows = (row for block in blocks for row in np.rint(100 * cosines(block, vectors)))
    return {
        word: [(words[at], int(row[at])) for at in np.flatnonzero(row >= _RELATED)]
        for word, row in zip(words, rows, strict=True)
    }


@lru_cache(maxsize=64)
def _senses_of(word: str, pos: str) -> list[Sense]:
    net = wordnet()
    synsets = net.senses(word, pos)
    cues = [_defining_words(synset, word) if len(synsets) > 1 else [] for synset in synsets]
    counts = net.sense_counts(word, pos)
    uses = np.array(counts) + _VOTES * _votes(word, cues)
    shares = np.rint(100 * uses / uses.sum()).astype(int).tolist()
    return [
        Sense(
            synset,
            max(share, 1),
            count,
            _field(synset),
            [name for name, of in _FRAMES.items() if of.intersection(net.verb_frames(synset, word))]
            if pos == "v"
            else [],
            _above(synset, word),
            _kin(synset, word) if pos != "n" else [],
            [cue for cue in own if sum(cue in other for other in cues) == 1] if pos in "nv" else [],
        )
        for synset, share, count, own in zip(synsets, shares, counts, cues, strict=True)
        if share >= _LEAST_SHARE or pos in "nv"
    ]


def _votes(word: str, definitions: list[list[str]]) -> NDArray[np.float64]:
    if len(definitions) == 1:
        return np.ones(1)
    nearness = []
    for words in definitions:
        meaning = sum(informativeness(each) ** 2 * spelt_vector(each) for each in words)
        length = float(np.linalg.norm(meaning))
        nearness.append(float(meaning @ spelt_vector(word)) / length / LENGTH if length else 0.0)
    votes = np.exp(_BY_COSINE * np.array(nearness) - _BY_RANK * np.arange(len(definitions)))
    shares: NDArray[np.float64] = votes / votes.sum()
    return shares


def _defining_words(synset: int, word: str) -> list[str]:
    """The informative lemmas of a synset's definition, synonyms and hypernyms."""
    net = wordnet()
    parents = (*net.related(synset, "hypernym"), *net.related(synset, "similar_to")[:1])
    names = [*net.words(synset), *(name for parent in parents for name in net.words(parent)[:2])]
    found = re.findall("[a-z]+", " ".join([net.gloss(synset).lower(), *names]))
    return sorted(
        {
            _lemma(each)
            for each in found
            if each[:4] != word[:4] and informativeness(each) > _TELLING
        }
    )


@lru_cache(maxsize=2**16)
def _lemma(word: str) -> str:
    net = wordnet()
    return (*net.base_forms(word, "n"), *net.base_forms(word, "v"), word)[0]


def _field(synset: int) -> str:
    net = wordnet()
    if net.related(synset, "instance_hypernym"):
        return "name"
    lexname = net.lexname(synset)
    return "adverb" if lexname == "adv.all" else lexname.partition(".")[2]


def _above(synset: int, word: str) -> list[int]:
    net = wordnet()
    pos = net.pos(synset)
    if net.lexname(synset) == "noun.person" and _field(synset) == "name":
        return list(net.ancestors(net.synset("person.n.01")))  # not every Smith is the economist
    if pos == "n":
        # A girl is a "female child", but a "sea lion" is no lion.
        named = named_kinds([synset]) if _field(synset) == "person" else ()
        return sorted({*net.ancestors(synset), *named} - {synset})
    if pos == "v":
        above = [each for each, steps in net.ancestors(synset).items() if 0 < steps <= _VERB_HEIGHT]
        above += net.related(synset, "entailment")
        if _field(synset) in _CONCRETE_VERBS:
            return above
    else:
        above = _cluster_head(synset)
    return [each for each in above if _is_near(word, net.words(each))]


def _cluster_head(adjective: int) -> list[int]:
    """The head of a satellite adjective: "big" for "huge". Only heads have antonyms."""
    net = wordnet()
    is_head = net.related_by_words(adjective, "antonym")
    return [] if is_head else list(net.related(adjective, "similar_to"))


def _is_near(word: str, others: tuple[str, ...]) -> bool:
    own, *theirs = word_vectors([word, *others])
    return any(float(own @ other) >= _NEAR * LENGTH**2 for other in theirs)


def _kin(synset: int, word: str) -> list[str]:
    """The words of a sense and of its head adjectives or hypernyms, and an adverb's adjectives."""
    net = wordnet()
    adjectives = net.word_links(synset, word, "pertainym") if net.pos(synset) == "r" else ()
    own = [synset, *(adjective for adjective, _ in adjectives)]
    if net.pos(synset) == "v":
        heads = [each for each, steps in net.ancestors(synset).items() if 0 < steps <= _VERB_HEIGHT]
    else:
        heads = [head for each in own for head in _cluster_head(each)]
    names = [name for each in own for name in net.words(each)]
    return sorted({*names, *(net.words(head)[0] for head in heads)} - {word})
