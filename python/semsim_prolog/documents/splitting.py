"""Where sentences end, and where one that is too long can be cut. Nothing here parses."""

import re
from collections.abc import Iterator
from functools import cache

from semsim_prolog.documents.abbreviations import is_only_adverb, looks_abbreviated
from semsim_prolog.documents.english import (
    ABBREVIATIONS,
    ALSO_NAMES,
    ALSO_WORDS,
    NUMBER_LABELS,
    TITLES,
    sentence_openers,
)
from semsim_prolog.documents.traced import Traced
from semsim_prolog.lexicon.word_classes import any_of, word_class

# The limits on one text of a pair, with room left to add a full stop.
PAIR_WORDS = 500
PAIR_MARKS = 990
PAIR_CHARACTERS = 9_990

_TIME = r"[(\[]\d\d?(?::\d\d){1,2}(?: ?[AaPp][Mm])?[)\]]"
SPEAKER = re.compile(
    rf"(?:{_TIME} )?([A-Z][\w.'’-]{{0,24}}(?: [A-Z\d][\w.'’-]{{0,24}}){{0,2}})"
    rf"(?: {_TIME})? ?: (?=\S)"
)
_STOP = re.compile(
    r"""(?<![.!?…])(?:[.!?…]++(?: \.(?= |$))*+["'”’»)\]]*+(?:\[\d+\]|[*†‡])*+ |[。！？] ?)"""
)
_SPARE_STOP = re.compile(r"(?<=[.!?]) \.$")
_NEXT_WORD = re.compile(r"""["'“‘«(\[]*(\w*)""")
_INITIALS = re.compile(r"(?:[a-z]{1,2}\.)*[a-z]")
_LAST_PART = re.compile(r"(?<![\w'’.@])[^\W\d_]+$")
WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")
MARK = re.compile(r"[^\w\s]|_")


def sentences_of(paragraph: Traced) -> list[Traced]:
    text = paragraph.text
    found, start = [], 0
    for stop in _STOP.finditer(text):
        if _ends_sentence(text, start, stop):
            found.append(paragraph[start : stop.end()].strip().replace(_SPARE_STOP, lambda _: ""))
            start = stop.end()
    found.append(paragraph[start:])
    return [sentence for sentence in found if WORD.search(sentence.text)]


def word_before(text: str, position: int) -> str:
    return text[max(0, position - 20) : position].rpartition(" ")[2].lstrip("\"'“‘([").lower()


def _ends_sentence(text: str, start: int, stop: re.Match[str]) -> bool:
    marks = stop[0].rstrip()
    following = "".join(_NEXT_WORD.findall(text[stop.end() : stop.end() + 30])[:1])
    word = word_before(text, stop.start())
    if not word or marks.endswith(" .") or marks in "。！？":
        return True
    if marks[0] == "." and marks[:2] != "..":
        # Of "ex-Supt." or "Mon.-Fri.", only the last part is asked about.
        last = "".join(_LAST_PART.findall(text[max(0, stop.start() - 20) : stop.start()])[:1])
        if word in TITLES or (last.istitle() and last.lower() in TITLES and len(last) > 1):
            return False
        if (word in NUMBER_LABELS and following[:1].isdigit()) or text.startswith("&", stop.end()):
            return False
        if _INITIALS.fullmatch(word) or _may_be_abbreviation(last, following):
            return _surely_opens(text, stop.end(), following, last)
    if following.islower():
        return len(marks) == 1 and text[start].islower()
    return bool(following) or marks in ".!?"


def _may_be_abbreviation(word: str, following: str) -> bool:
    if word.lower() in ABBREVIATIONS:
        return True
    if word.istitle() and (word.lower() in ALSO_WORDS or word.lower().removesuffix("s") in TITLES):
        return True
    # Among small letters, a word in capitals is an acronym, which takes no stop.
    is_acronym = word.isupper() and not following[1:].isupper()
    return not is_acronym and looks_abbreviated(word)


def _surely_opens(text: str, at: int, word: str, before: str) -> bool:
    """Whether `word`, which is `at` a place after an abbreviation, starts a sentence."""
    if SPEAKER.match(text, at):
        return True
    # Its capital is no sign in an initial, or where all the letters are capitals.
    is_initial = text.startswith(".", at + 1)
    if not word[:1].isupper() or is_initial or (word[1:].isupper() and before[1:].isupper()):
        return False
    word = word.lower()
    return word not in ALSO_NAMES and (word in sentence_openers() or is_only_adverb(word))


def size_of(text: str) -> float:
    """The share of a pair's limit that `text` takes."""
    return max(
        len(WORD.findall(text)) / PAIR_WORDS,
        len(MARK.findall(text)) / PAIR_MARKS,
        len(text) / PAIR_CHARACTERS,
    )


def clauses_of(sentence: Traced, room: float) -> Iterator[Traced]:
    """Pieces no larger than `room`, by `size_of`."""
    if len(sentence) <= room * PAIR_WORDS or size_of(sentence.text) <= room:
        yield sentence
    else:
        yield from (piece for piece in _cut(sentence, room, 0) if WORD.search(piece.text))


@cache
def _cuts() -> list[re.Pattern[str]]:
    """Where to cut a long sentence, from the best place to the worst."""
    joining = word_class("coordinator") | word_class("clause_opener") | {"which", "so"}
    after_comma = any_of(joining | word_class("condition"))
    patterns = (r"; ", rf": |, (?={after_comma}\b)", rf", | (?={any_of(joining)} )", r" ")
    return [re.compile(pattern) for pattern in patterns]


def _cut(text: Traced, room: float, kind: int) -> Iterator[Traced]:
    if kind == len(_cuts()):
        step = max(1, int(room * PAIR_WORDS))
        yield from (text[start : start + step] for start in range(0, len(text), step))
        return
    ends = [match.end() for match in _cuts()[kind].finditer(text.text)]
    start = done = 0
    size = 0.0
    for end in [*ends, len(text)]:
        added = size_of(text.text[done:end])
        # A semicolon always cuts. Weaker breaks cut only when the piece is full.
        if done > start and (kind == 0 or size + added > room):
            yield text[start:done].strip()
            start, size = done, 0.0
        if added > room:
            yield from _cut(text[done:end], room, kind + 1)
            start = end
        else:
            size += added
        done = end
    yield text[start:].strip()
