"""A document's sentences as the statements that it makes, each read in its context."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from semsim_prolog.documents import Block, Document, Sentence
from semsim_prolog.documents.document import Origin
from semsim_prolog.documents.traced import Traced
from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.semantics.reader import text_status
from semsim_prolog.tasks.check.readings import Reading, reading_of, title_of

# A statement with one of these statuses is on the page, but the document does not assert it.
_WITHHELD = ("untrue", "unsettled", "unticked", "asked")
_NUMBER = re.compile(r"\d\d?(?:\.\d\d?)+(?=\.? [A-Z])")
_LAST_CHOICE = re.compile(r"[,;] or$")


@dataclass(frozen=True, eq=False)
class Statement:
    """With `is_choice`, it is an item of a list whose items are joined by "or"."""

    sentence: Sentence
    is_choice: bool = False
    # A line of a list is taken as it stands.
    has_context: bool = True

    @cached_property
    def reading(self) -> Reading:
        return reading_of(self.sentence) if self.has_context else Reading()

    @cached_property
    def text(self) -> str:
        """With its lead, and any heading that completes it, such as "If you cancel"."""
        return self.reading.joined(self.sentence, Traced.at(self.sentence.text, 0)).text

    @property
    def number(self) -> str:
        """Of its clause, also where that is out of order, so that the outline passed it over."""
        block = self.sentence.block
        opening = _NUMBER.match((self.sentence.lead or self.sentence).block.text)
        return opening[0] if opening else block.number

    @property
    def is_withheld(self) -> bool:
        return any(status in _WITHHELD for status in self.reading.statuses)

    @property
    def conditions(self) -> list[Sentence]:
        """The headings and notes that limit it, and that are not among its own words."""
        sentence = self.sentence
        limiting = {
            f.text for f, does in self.reading.operators if does in ("condition", "qualified")
        }
        frames = (each for each in sentence.above if not _is_own_clause(each, sentence))
        return [each for each in (*frames, *sentence.notes) if title_of(each) in limiting]


def statements_of(document: Document) -> list[Statement]:
    """Headings, leads and the heads of tables are context, and no statements. Nor is code."""
    choices = {
        s.series for s in document.sentences if s.lead and _LAST_CHOICE.search(s.own_text)
    } - {None}
    return [
        Statement(each, bool(each.lead and each.series in choices))
        for each in document.sentences
        if not (each.introduces or each.block.kind == "code" or _is_title(each))
        if text_status(each.text) == "ok"
    ]


def _is_own_clause(frame: Sentence, sentence: Sentence) -> bool:
    """A lead with a main clause: its condition is of that clause alone."""
    main = frame.own_text.rpartition(",")[2] if frame.introduces else ""
    return frame is sentence.lead or not word_class("modal").isdisjoint(main.split())


def _is_title(sentence: Sentence) -> bool:
    """A heading, or the few words that open a clause and name it. A numbered sentence is none."""
    block, text = sentence.block, sentence.own_text
    if block.kind == "heading":
        return not text.endswith(".") or len(text.split()) < 4
    return sentence.opens_block and block.headings[-1:] == (text.rstrip(".:"),)


def list_document(texts: Sequence[str]) -> Document:
    """A list as a document, in which each text is one statement with no context."""
    starts = [0, *accumulate(len(text) + 1 for text in texts)]
    origin = Origin(None, "\n".join(texts), "line", starts)
    contents = [Traced.at(text, at) for text, at in zip(texts, starts, strict=False)]
    blocks = tuple(Block("paragraph", each, "", (), "", origin) for each in contents)
    sentences = tuple(Sentence(block, block.content) for block in blocks)
    return Document(None, "text", origin.text, blocks, sentences, ())
