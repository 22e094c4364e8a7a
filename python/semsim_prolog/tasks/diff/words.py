"""A sentence as words that can be respelled and still lead back to the file."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rapidfuzz.distance import LCSseq, Levenshtein

from semsim_prolog.documents import Place, Sentence, as_written, key_of
from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.parsing.vocabulary import word_set

_WORD = re.compile(
    r"""and/or\b | [^\W_]+?(?=n['’]t\b) | n['’]t\b | (?<=\w)['’](?:s|re|ll|ve|d|m)\b
    | \w+(?:(?<=\d)[.,]\d+|(?<=[^\W\d_])[-‐‑][^\W\d_]+|[\u0300-\u036f]\w*)* | \S""",
    re.VERBOSE | re.IGNORECASE,
)
# Elsewhere a hyphen within a word is layout. Without it, these are other words.
HYPHEN_MATTERS = re.compile(
    r"\bre-(?:sign|cover|leas|form|sort|creat|serv|present|collect|count|stor|mark|solv|pair)\w*",
    re.IGNORECASE,
)
_SMALL = word_set(
    """, ; : . ( ) [ ] - ' " ! the this that these those which who whom is are am be was were been
    being do does of by to 's hereby also then"""
)
_LARGEST_TABLE = 10**8
_LAID_OUT = re.compile(r"_{3,}(?!\w)|•")
# Stars that stress words or draw a box. Any other may be a sign, as in "*.txt" or "2 * 3".
_STARS = re.compile(
    r"(?<![\w*/.])(\*{1,3})(?=[\w\"“(])[^*]{1,2000}(?<![\s/])(\1)(?![\w*])"
    r"|(\*(?: \*|\*\*)(?: ?\*)*)"
)


class Word(NamedTuple):
    """`text` stands for characters `start` to `end` of its sentence's `text`.

    Words are compared by `key`, which has no capitals. `spaced` is whether a space precedes.
    """

    text: str
    key: str
    spaced: bool = True
    sentence: Sentence | None = None
    start: int = 0
    end: int = 0

    @property
    def is_mark(self) -> bool:
        return not any(map(str.isalnum, self.key))


Words: TypeAlias = Sequence[Word]
Phrase: TypeAlias = tuple[str, ...]


class Edit(NamedTuple):
    """The positions of old words, and of the new words that took their place."""

    old: range
    new: range


def words_in(text: str, sentence: Sentence | None = None, start: int = 0) -> list[Word]:
    stars = _stars(text)
    exact = {at: key for first, end, key in as_written(text) for at in range(first, end)}
    words = []
    for found in _WORD.finditer(text, start):
        word, first = found[0], found.start()
        if first not in stars and not _LAID_OUT.match(text, first):
            key = _key(word)
            if first in exact:
                key = exact[first] if len(exact[first]) == 1 else word.casefold()
            words.append(Word(word, key, _spaced(text, first, start), sentence, *found.span()))
    return words


def codes_differ(old: Words, new: Words) -> bool:
    """Whether an address, a code, a sign or a mark for feet is not the same, letter for letter."""
    a, b = ({key for *_, key in as_written(spelled(words))} for words in (old, new))
    return a != b


def unstressed(text: str) -> str:
    stars = _stars(text)
    return "".join(each for at, each in enumerate(text) if at not in stars) if stars else text


def own_words(sentence: Sentence) -> list[Word]:
    return words_in(sentence.text, sentence, len(sentence.context))


def context_words(sentence: Sentence) -> list[Word]:
    """Those of the lead, the speaker, or the row and column heads."""
    return words_in(sentence.context, sentence)


def keys(words: Iterable[Word]) -> Phrase:
    return tuple([word.key for word in words])


def spelled(words: Iterable[Word]) -> str:
    return "".join(" " * word.spaced + word.text for word in words).lstrip()


def written(words: Words) -> str:
    """As the document has them, whatever has been respelled."""
    runs = (sentence.text[start:end] for sentence, start, end in runs_of(words))
    return " ".join(runs)


def places_of(words: Words) -> list[Place]:
    return [place for each, start, end in runs_of(words) for place in each.places(start, end)]


def edits_between(old: Sequence[str], new: Sequence[str]) -> list[Edit]:
    """The fewest words to take out and put in. Swapping the sides swaps each edit's."""
    if tuple(new) < tuple(old):
        return [Edit(edit.new, edit.old) for edit in edits_between(new, old)]
    edits, i, j = [], 0, 0
    # Only Levenshtein's needs no table of all pairs, and its edits may be a few more.
    metric = LCSseq if len(old) * len(new) < _LARGEST_TABLE else Levenshtein
    for block in metric.editops(old, new).as_matching_blocks():
        if block.a > i or block.b > j:
            edits.append(Edit(range(i, block.a), range(j, block.b)))
        i, j = block.a + block.size, block.b + block.size
    return edits


def kept_between(edits: Sequence[Edit], size: int) -> Iterator[tuple[int, int]]:
    """The old and new position of each word that no edit touches. `size` counts the old words."""
    i = j = 0
    for edit in [*edits, Edit(range(size, size), range(0))]:
        yield from zip(range(i, edit.old.start), range(j, j + edit.old.start - i), strict=True)
        i, j = edit.old.stop, edit.new.stop


def at(words: Words, positions: range) -> Words:
    return words[positions.start : positions.stop]


class Respelling:
    """Replaces phrases that are written just so, the longest first."""

    def __init__(self, phrases: Mapping[str, str]) -> None:
        self._phrases = {_texts(words_in(old)): words_in(new) for old, new in phrases.items()}
        self._sizes: dict[str, list[int]] = {}
        for phrase in sorted(self._phrases, key=len, reverse=True):
            sizes = self._sizes.setdefault(phrase[0], [])
            sizes += {len(phrase)}.difference(sizes)

    def __call__(self, words: Words) -> list[Word]:
        return [*map(self._within, respelled(words, dict(self.find(words))))]

    def _within(self, word: Word) -> Word:
        """The same for a part of "Supplier-owned"."""
        if "-" not in word.text:
            return word
        parts = word.text.split("-")
        text = "-".join(spelled(self._phrases.get((part,), ())) or part for part in parts)
        return word._replace(text=text, key=_key(text))

    def find(self, words: Words) -> Iterator[tuple[range, Words]]:
        """Where each phrase is, and what replaces it."""
        read, done = _texts(words), 0
        for start, first in enumerate(read):
            for size in self._sizes.get(first, ()) if start >= done else ():
                phrase = read[start : start + size]
                if len(phrase) == size and phrase in self._phrases:
                    done = start + size
                    yield range(start, done), self._phrases[phrase]
                    break


def touches(a: range, b: range) -> bool:
    """An empty `b` is where words were put in on the other side."""
    return a.start < b.stop and b.start < a.stop if b else a.start <= b.start <= a.stop


def respelled(words: Words, spellings: Mapping[range, Words]) -> list[Word]:
    """The ranges must not overlap."""
    result: list[Word] = []
    done = 0
    for where in sorted(spellings, key=lambda where: where.start):
        result += *words[done : where.start], *_standing_for(spellings[where], at(words, where))
        done = where.stop
    return [*result, *words[done:]]


@lru_cache(maxsize=2**16)
def stem_of(key: str) -> str:
    bases = (base for pos in "vn" for base in wordnet().base_forms(key, pos))
    return (
        min(bases, key=lambda base: (base == key, len(base)), default=key) if len(key) > 3 else key
    )


def is_small(word: Word) -> bool:
    """Whether it is a mark, or a word that comes and goes as a sentence is rearranged."""
    return word.key in _SMALL


def is_operator(word: Word) -> bool:
    """Whether it is a number, or a word with scope such as "not", "may" or "unless"."""
    classes = ("negative", "modal", "condition", "quantifier", "coordinator")
    return word.key[0].isdigit() or any(word.key in word_class(name) for name in classes)


def _standing_for(phrase: Words, replaced: Words) -> list[Word]:
    first, last = replaced[0], replaced[-1]
    end = last.end if last.sentence is first.sentence else first.end
    spaced = first.spaced or first.key in ("n't", "'re", "'ve", "'ll", "%")
    return [
        Word(word.text, word.key, word.spaced if n else spaced, first.sentence, first.start, end)
        for n, word in enumerate(phrase)
    ]


@lru_cache(maxsize=2**16)
def _key(word: str) -> str:
    if HYPHEN_MATTERS.fullmatch(word):
        return word.casefold()
    return (key_of(word) or word).replace(" ", "").casefold()


def _stars(text: str) -> set[int]:
    found = _STARS.finditer(text) if "*" in text else ()
    return {at for each in found for group in (1, 2, 3) for at in range(*each.span(group))}


def _texts(words: Words) -> Phrase:
    return tuple([word.text for word in words])


def _spaced(text: str, position: int, start: int) -> bool:
    return position == start or text[position - 1].isspace()


def runs_of(words: Words) -> list[tuple[Sentence, int, int]]:
    extents: dict[Sentence, tuple[int, int]] = {}
    for word in words:
        if word.sentence:
            extents[word.sentence] = extents.get(word.sentence, (word.start,))[0], word.end
    return [(sentence, *extent) for sentence, extent in extents.items()]
