"""Reading what WordNet says about one word."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias, TypeVar

from semsim_prolog.lexicon.wordnet import PARTS_OF_SPEECH, PARTS_OF_SPEECH_OF_KIND, wordnet

_Value = TypeVar("_Value", int, str)
# Base forms, each with its part of speech.
_Readings: TypeAlias = tuple[tuple[str, str], ...]

_SENSES_READ = 8
# A sense is usual if it has this share of the word's tagged uses.
_USUAL_SHARE = 0.12
_FEWEST_TAGS = 3
_UNTAGGED_USUAL_SENSES = 2
_HEIGHT = {"n": 8, "v": 2}
_NEAR_LINKS = {"a": ("similar_to", "also_see", "attribute"), "v": ("verb_group", "also_see")}
# WordNet opposes man to woman and king to queen, but both can be true of one scene.
_BEINGS_AND_THINGS = frozenset({"noun.person", "noun.animal", "noun.Tops", "noun.group"})


class WordFacts(NamedTuple):
    """Sorted synsets, but `derived` and `antonyms` hold words, and `heights` goes with `above`."""

    usual: tuple[int, ...]
    senses: tuple[int, ...]
    above: tuple[int, ...]
    heights: tuple[int, ...]
    parents: tuple[int, ...]
    entailed: tuple[int, ...]
    shades: tuple[int, ...]
    near: tuple[int, ...]
    opposed: tuple[int, ...]
    derived: tuple[str, ...]
    antonyms: tuple[str, ...]


def read_facts(kind: str, word: str) -> WordFacts:
    """If WordNet lacks `word` as `kind`, any part of speech is used, as the tag may be wrong."""
    readings = _readings(word, PARTS_OF_SPEECH_OF_KIND[kind]) or _readings(word, PARTS_OF_SPEECH)
    facts = _facts_of(readings)
    if kind == "m" and (verbs := wordnet().base_forms(word, "v")):  # "damaged" as an adjective
        facts = facts._replace(derived=_sorted({*facts.derived, *verbs}))
    if antonyms := _antonyms_by_stem(kind, word):
        facts = facts._replace(antonyms=_sorted(antonyms.union(facts.antonyms)))
    return facts


@lru_cache(maxsize=64)
def _facts_of(readings: _Readings) -> WordFacts:
    net = wordnet()
    usual = {sense for base, pos in readings for sense in _usual_senses(base, pos)}
    lemmas = [(s, base) for base, pos in readings for s in net.senses(base, pos)[:_SENSES_READ]]
    senses = {sense for sense, _ in lemmas}
    antonyms = [
        found
        for sense, base in lemmas
        for found in net.word_links(sense, base, "antonym")
        if net.lexname(sense) not in _BEINGS_AND_THINGS
    ]
    derived = {
        other
        for sense, base in lemmas
        for link in ("derivation", "pertainym", "participle")
        for _, other in net.word_links(sense, base, link)
    }
    derived.update(_names_pertained_to(lemmas))
    above = _heights(usual) | dict.fromkeys(named_kinds(usual) - senses, 1)
    near = {
        n for s in senses for link in _NEAR_LINKS.get(net.pos(s), ()) for n in net.related(s, link)
    }
    opposed = {sense for sense, _ in antonyms}.union(*map(_opposed_to, usual))
    return WordFacts(
        usual=_sorted(usual),
        senses=_sorted(senses),
        above=_sorted(above),
        heights=tuple(above[sense] for sense in sorted(above)),
        parents=_sorted(_linked(senses, "hypernym")),
        entailed=_sorted(_linked(usual, "entailment")),
        shades=_sorted(_linked(usual, "similar_to")),
        near=_sorted(near),
        opposed=_sorted(opposed),
        derived=_sorted(derived),
        antonyms=_sorted({other for _, other in antonyms}),
    )


def _sorted(values: Iterable[_Value]) -> tuple[_Value, ...]:
    return tuple(sorted(values))


def _antonyms_by_stem(kind: str, word: str) -> set[str]:
    """Opposite adjectives make opposite verbs and adverbs: wide and widen, calm and calmly."""
    suffix = {"v": "en", "m": "ly"}.get(kind)
    if suffix is None or not word.endswith(suffix):
        return set()
    net = wordnet()
    return {
        made
        for stem in (word[:-2], word[:-1])
        for sense in net.senses(stem, "a")[:2]
        for _, other in net.word_links(sense, stem, "antonym")
        for made in (other, other + suffix, other + "n")
    }


def _names_pertained_to(lemmas: Iterable[tuple[int, str]]) -> set[str]:
    """Every name of the place or person behind an adjective: "American" gives "US" too."""
    net = wordnet()
    return {
        name
        for sense, base in lemmas
        for target, _ in net.word_links(sense, base, "pertainym")
        if net.related(target, "instance_hypernym")
        for name in net.words(target)
    }


def _readings(word: str, parts_of_speech: Iterable[str]) -> _Readings:
    net = wordnet()
    return tuple([(base, pos) for pos in parts_of_speech for base in net.base_forms(word, pos)[:1]])


def _usual_senses(word: str, pos: str) -> list[int]:
    senses, counts = wordnet().senses(word, pos), wordnet().sense_counts(word, pos)
    if (total := sum(counts)) < _FEWEST_TAGS:
        return list(senses[:_UNTAGGED_USUAL_SENSES])
    return [
        sense for sense, count in zip(senses, counts, strict=True) if count >= _USUAL_SHARE * total
    ] or [senses[0]]


def _heights(senses: Iterable[int]) -> dict[int, int]:
    net = wordnet()
    heights: dict[int, int] = {}
    for sense in senses:
        limit = _HEIGHT.get(net.pos(sense), 0)
        for ancestor, height in net.ancestors(sense).items():
            if 0 < height <= heights.get(ancestor, limit):
                heights[ancestor] = height
    return heights


def named_kinds(senses: Iterable[int]) -> set[int]:
    """Hypernyms implied by compound synonyms: a boy is a "male child", and so a child.

    Both must be in one lexicographer file, which keeps a hot dog from being a dog.
    """
    net = wordnet()
    return {
        kind
        for sense in senses
        for synonym in net.words(sense)
        if synonym.count("_") == 1 and net.pos(sense) == "n"
        for kind in net.senses(synonym.rpartition("_")[2], "n")[:1]
        if net.lexname(kind) == net.lexname(sense) and sense not in net.ancestors(kind)
    }


def _linked(senses: Iterable[int], link: str) -> set[int]:
    related = wordnet().related
    return {target for sense in senses for target in related(sense, link)}


@lru_cache(maxsize=2**13)
def _opposed_to(sense: int) -> frozenset[int]:
    """This sense's antonyms or, if it has none, those of its head adjective or verb hypernym."""
    net = wordnet()
    pos = net.pos(sense)
    if net.lexname(sense) in _BEINGS_AND_THINGS:
        return frozenset()
    opposed = _antonym_senses(sense)
    if not opposed and pos in ("a", "v"):
        heads = net.related(sense, "similar_to" if pos == "a" else "hypernym")
        opposed = opposed.union(*map(_antonym_senses, heads))
    return opposed | _linked(opposed, "similar_to") if pos == "a" else opposed


def _antonym_senses(sense: int) -> frozenset[int]:
    return frozenset(wordnet().related_by_words(sense, "antonym"))
