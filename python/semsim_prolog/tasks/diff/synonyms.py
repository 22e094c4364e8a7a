"""Words and phrases that may stand for one another."""

from __future__ import annotations

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA
from text_to_num import alpha2digit

from semsim_prolog.lexicon.frequencies import frequency
from semsim_prolog.lexicon.vectors import cosines, word_vectors
from semsim_prolog.lexicon.wordnet import PARTS_OF_SPEECH, wordnet
from semsim_prolog.runtime.resources import DATA_DIR
from semsim_prolog.tasks.diff.drafting import INERT, INVARIANT_PARTICIPLES, passives
from semsim_prolog.tasks.diff.words import (
    Edit,
    Phrase,
    Words,
    at,
    edits_between,
    ending_of,
    keys,
    respelled,
    spelled,
    stem_of,
    touches,
    words_in,
)

# The cosine of their vectors that two words need, with a sense in common and without.
_SYNONYMS = 0.5
_NEIGHBOURS = 0.75
_NEAR_VERBS = 0.4
_SAYING_MORE = ("er", "or", "ee", "ant", "able", "ible")
_LONGEST_PHRASE = 7


class _Found(NamedTuple):
    """A listed phrase. Each of its groups comes with the ending that the phrase has there."""

    where: range
    groups: frozenset[tuple[str, str]]


def with_listed_alike(old: Words, new: Words) -> tuple[Words, Words]:
    """Both sides with one spelling for the phrases that data/drafting.toml holds to be the same."""
    read = keys(old), keys(new)
    edits = edits_between(*read)
    in_other_voice = len(passives(old)) != len(passives(new))
    olds, news = ([*_listed(words, edits, side)] for side, words in enumerate((old, new)))

    def together(a: _Found, b: _Found) -> bool:
        return any(touches(a.where, edit.old) and touches(b.where, edit.new) for edit in edits)

    @cache
    def surplus(phrase: Phrase) -> int:
        """How many more times the old side has it. With none, it may only have moved."""
        a, b = (sum(side[n : n + len(phrase)] == phrase for n in range(len(side))) for side in read)
        return a - b

    def are_alike(a: _Found, b: _Found) -> bool:
        x, y = keys(at(old, a.where)), keys(at(new, b.where))
        return (
            _share_a_group(a, b, any_ending=in_other_voice)
            and (surplus(x) > 0 or surplus(y) < 0)
            and [*map(stem_of, x)] != [*map(stem_of, y)]
            and (together(a, b) or not (INERT.issuperset(x) or INERT.issuperset(y)))
        )

    def rank(pair: tuple[_Found, _Found]) -> tuple[bool, int, int]:
        a, b = pair
        return not together(a, b), -len(a.where) - len(b.where), a.where.start + b.where.start

    pairs = [(a, b) for a in olds for b in news if are_alike(a, b)]
    spellings: tuple[dict[range, Words], dict[range, Words]] = {}, {}
    taken: tuple[set[int], set[int]] = set(), set()
    for a, b in sorted(pairs, key=rank):
        if taken[0].isdisjoint(a.where) and taken[1].isdisjoint(b.where):
            both = at(old, a.where), at(new, b.where)
            plainer = min(both, key=_plainness)
            for side, found in enumerate((a, b)):
                spellings[side][found.where] = plainer
                taken[side].update(found.where)
    return respelled(old, spellings[0]), respelled(new, spellings[1])


def closeness(a: str, b: str) -> float:
    """0 unless two words may be synonyms, or a slip and its mending. Then up to 1."""
    if _is_slip(a, b) or _is_slip(b, a):
        return _SYNONYMS
    if ending_of(a) != ending_of(b) or a in b or b in a:
        return 0.0
    cosine = _cosine(a, b)
    return cosine if cosine >= (_SYNONYMS if _senses(a) & _senses(b) else _NEIGHBOURS) else 0.0


def are_near_verbs(a: str, b: str) -> bool:
    """Paraphrase is mostly of verbs, and a contract's fine points are mostly in other words."""
    return stem_of(a) != stem_of(b) and a not in b and b not in a and _cosine(a, b) >= _NEAR_VERBS


def are_kin(a: str, b: str) -> bool:
    """Forms of one word, or a verb and the noun for doing it. "Payer" and "payable" say more."""
    if any(word.endswith(_SAYING_MORE) for word in (stem_of(a), stem_of(b))):
        return stem_of(a) == stem_of(b)
    derived = {
        other
        for pos in "nv"
        for sense in wordnet().senses(stem_of(a), pos)
        for _, other in wordnet().word_links(sense, stem_of(a), "derivation")
    }
    return stem_of(b) in {stem_of(a), *derived}


def _cosine(a: str, b: str) -> float:
    vectors = word_vectors([stem_of(a), stem_of(b)])
    return float(cosines(vectors[:1], vectors[1:])[0, 0])


def _is_slip(wrong: str, right: str) -> bool:
    is_word = _senses(wrong) or frequency(wrong) * 100 > frequency(right)
    return (
        not is_word and len(right) > 4 and bool(_senses(right)) and OSA.distance(wrong, right) == 1
    )


def _senses(word: str) -> set[int]:
    return {
        sense
        for pos in PARTS_OF_SPEECH
        for base in wordnet().base_forms(word, pos)
        for sense in wordnet().senses(base, pos)
    }


def _plainness(words: Words) -> tuple[bool, int, Phrase]:
    """A participle comes first, so that a passive stays one."""
    return ending_of(words[0].key) != "ed", len(spelled(words)), keys(words)


def _share_a_group(a: _Found, b: _Found, *, any_ending: bool) -> bool:
    if any_ending:
        return not {group for group, _ in a.groups}.isdisjoint(group for group, _ in b.groups)
    return not a.groups.isdisjoint(b.groups)


def _listed(words: Words, edits: Sequence[Edit], side: int) -> Iterator[_Found]:
    """The phrases at the edits. A name is none, and nor is the "may" of "may not"."""
    fixed, inflected = _groups()
    read = keys(words)
    for start, first in enumerate(read):
        if start > 0 and words[start].text.istitle() and not words[start - 1].is_mark:
            continue
        for stop in range(start + 1, min(start + _LONGEST_PHRASE, len(read)) + 1):
            phrase, where = read[start:stop], range(start, stop)
            stemmed = (stem_of(first), *phrase[1:])
            groups = {(group, "") for group in fixed.get(phrase, ())}
            endings = {ending_of(first), *["ed"] * (first in INVARIANT_PARTICIPLES)}
            groups |= {(group, each) for group in inflected.get(stemmed, ()) for each in endings}
            groups |= {(number, "") for number in _whole_number(words, where)}
            is_cut = read[stop : stop + 1] in (("not",), ("n't",))
            if groups and not is_cut and any(touches(where, edit[side]) for edit in edits):
                yield _Found(where, frozenset(groups))


def _whole_number(words: Words, where: range) -> set[str]:
    """The digits of "60", of "sixty" and of "sixty (60)", but not of a part of that."""
    if not _in_digits(words[where.start].text)[0].isdigit():
        return set()
    if "(" in keys(words[where.stop : where.stop + 2]):
        return set()
    text = _in_digits(spelled(at(words, where)))
    plain = re.sub(r" ?per ?cent", "%", re.sub(r"(?<=\d),(?=\d{3}\b)", "", text))
    found = re.fullmatch(r"(\d+%?)(?: \(\1\))?", plain)
    return {found[1]} if found else set()


@lru_cache(maxsize=2**12)
def _in_digits(text: str) -> str:
    return str(alpha2digit(text, "en", threshold=0)) if text.isascii() else text


@cache
def _groups() -> tuple[dict[Phrase, list[str]], dict[Phrase, list[str]]]:
    """The lines that each phrase is in, for the fixed phrases and for those that take endings."""
    tables = tomllib.loads((DATA_DIR / "drafting.toml").read_text(encoding="utf-8"))
    groups: dict[str, dict[Phrase, list[str]]] = {name: defaultdict(list) for name in tables}
    for name, text in tables.items():
        for line in text.splitlines():
            for first, *rest in (keys(words_in(phrase)) for phrase in line.split(" | ")):
                groups[name][first if name == "fixed" else stem_of(first), *rest].append(line)
    return groups["fixed"], groups["inflected"]
