"""Citation markers, such as "[2]", "[doc1]" and "(Source: terms.pdf, p. 3)"."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from semsim_prolog.documents import Document, Sentence
from semsim_prolog.documents.traced import Traced
from semsim_prolog.lexicon.word_classes import any_of, word_class

_BRACKETED = re.compile(
    # Not an index, as in "items[0]" or "argv[1] is".
    r" ?(?!(?<=\w)\[(?:0\]|\d+\] (?!and |but )\w))"
    r"(\[[^\[\]]{1,200}\]|\([^()]{1,200}\)|【[^【】]{1,200}】)"
)
_NAME = re.compile(
    r"https?://[^\s,;]+|[\w./-]+\.(?:pdf|docx?|txt|md|html?|csv|xlsx|jsonl?|pptx)\b", re.IGNORECASE
)
_LOCATOR = re.compile(
    r"(?:\b(?:pp?|pages?|lines?|paras?|paragraphs?|sections?|steps?|slides?)\b\.?|§) ?\d[\d.–-]*"
    r"|†.*|(?<=\d):\d+",
    re.IGNORECASE,
)
_PAGE = re.compile(r"(?:see )?(?:pp?\.|pages?) ?\d[\d–-]*", re.IGNORECASE)
_NUMBERS = re.compile(r"(?<!\d)(\d{1,3})(?: ?[-–] ?(\d{1,2}))?(?!\d)")
_LONGEST_RANGE = 20


class Marker(NamedTuple):
    """One source that a text cites, by `number` or by `name`. `at` is where, in its sentence."""

    text: str
    at: int
    number: int | None = None
    name: str | None = None


def without_markers(sentence: Traced) -> tuple[Traced, list[Marker]]:
    markers: list[Marker] = []
    pieces, done = [], 0
    for found in _BRACKETED.finditer(sentence.text):
        cited = _cited(found[1], sentence[found.start(1) :].extent()[0])
        if cited is not None:
            markers += cited
            between = sentence[done : found.start()]
            pieces += [between] * (not done or between.text != ",")
            done = found.end()
    if done:
        return Traced.join([*pieces, sentence[done:]]).strip(), markers
    if _labelled().match(sentence.text) and (cited := _cited(f"({sentence.text})", 0)):
        at = sentence.extent()[0]
        return sentence[:0], [each._replace(text=sentence.text, at=at) for each in cited]
    return sentence, markers


def markers_in(text: Document) -> dict[Sentence, list[Marker]]:
    """Those that open a sentence follow the stop of the one before, and belong to it."""
    found: dict[Sentence, list[Marker]] = {}
    for sentence in text.sentences:
        whole = Traced.at(sentence.text, 0)[len(sentence.context) :]
        rest, markers = without_markers(whole)
        start = rest.extent()[0] if any(map(str.isalnum, rest.text)) else len(sentence.text)
        before = text.previous.get(sentence)
        if before and before.block is sentence.block:
            found[before] += (m._replace(at=len(before.text)) for m in markers if m.at < start)
            markers = [each for each in markers if each.at >= start]
        found[sentence] = markers
    return found


def markers_of(clause: Traced, sentence: Sentence, markers: list[Marker]) -> tuple[Marker, ...]:
    """The markers within a clause, and the first run of them after it, or else any that open it."""
    start, end = clause.extent()
    within = [each for each in markers if start <= each.at < end]
    later = [each for each in markers if each.at >= end]
    text = sentence.text
    gaps = (without_markers(Traced.at(text[end : each.at], 0))[0].text for each in later)
    words = [len(re.findall(r"\w+", gap)) for gap in gaps]
    run = [each for each, count in zip(later, words, strict=True) if count == words[0]]
    own = within if within and words and words[0] else within + run
    return tuple(own or [each for each in markers if each.at == len(sentence.context)])


def _cited(marker: str, at: int) -> list[Marker] | None:
    """None unless all within the brackets points at sources."""
    inner = marker[1:-1]
    names = [name.rstrip(".") for name in _NAME.findall(inner)]
    rest = _LOCATOR.sub(" ", _NAME.sub(" ", inner))
    has_noun = _noun().search(rest) is not None
    words = _filler().sub(" ", _NUMBERS.sub(" ", _noun().sub(" ", rest)))
    if re.search(r"[^\s,;:.#^&_-]", words):
        return None
    numbers = [
        number
        for first, last in _NUMBERS.findall(rest)
        for number in range(int(first), max(int(first), int(last or first)) + 1)[:_LONGEST_RANGE]
    ]
    # "(3)", "(3 documents)" and "(setup.txt)" may be part of what is said.
    is_referred_to = bool(names) and (inner.lower().startswith("see ") or _LOCATOR.search(inner))
    is_marker = has_noun or is_referred_to or (marker[0] != "(" and (numbers or names))
    if not is_marker or re.match(r"\d+ \w", inner):
        return [] if _PAGE.fullmatch(inner) else None
    if names:
        return [Marker(marker, at, name=name) for name in names]
    return [Marker(marker, at, number) for number in numbers]


@cache
def _noun() -> re.Pattern[str]:
    return re.compile(rf"\b{any_of(word_class('source_noun'))}s?(?![a-z])", re.IGNORECASE)


@cache
def _labelled() -> re.Pattern[str]:
    return re.compile(rf"{_noun().pattern}: ", re.IGNORECASE)


@cache
def _filler() -> re.Pattern[str]:
    words = word_class("basic_preposition") | {"see", "also", "and", "the", "refer", "id"}
    words |= {"provided", "given", "supplied", "attached", "above"}
    return re.compile(rf"\b{any_of(words)}\b", re.IGNORECASE)
