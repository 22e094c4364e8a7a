"""A document as blocks and sentences, with the way back from each to the file."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from heapq import merge
from itertools import pairwise
from typing import Literal, NamedTuple

from semsim_prolog.documents.english import ends_open
from semsim_prolog.documents.extract import Gap
from semsim_prolog.documents.keys import key_of
from semsim_prolog.documents.records import Field, RecordSet
from semsim_prolog.documents.splitting import SPEAKER
from semsim_prolog.documents.traced import ADDED, Traced

Format = Literal["text", "markdown", "html", "docx", "pdf", "json", "table"]
Kind = Literal["heading", "paragraph", "item", "cell", "footnote", "code", "running", "unread"]

# "Or" stays, since the item is then only one of the choices.
_ITEM_END = re.compile(r"(?<=.)[,;](?: and)?$")
_MOST_KEYS = 3
_LEAD_END = re.compile(r" ?[:–—-]+$")


@dataclass(frozen=True, slots=True)
class Place:
    """Characters `start` to `end` of a document's text. `where` is for people."""

    text: str
    start: int
    end: int
    file: str | None
    where: str


@dataclass(frozen=True, slots=True)
class Unread(Place):
    """A part that a person would see and that was not read, such as a picture."""

    reason: str


@dataclass(eq=False)
class Origin:
    """The text that places index, and how its lines or pages are numbered.

    A file of records has no `unit`, since a path or a row says where a value is.
    """

    file: str | None
    text: str = field(repr=False)
    unit: Literal["line", "page", "paragraph"] | None
    unit_starts: Sequence[int] = field(repr=False)

    def place(self, start: int, end: int, section: str) -> Place:
        position = f"{self.unit} {max(1, bisect_right(self.unit_starts, start))}"
        where = ", ".join(filter(None, (section, self.unit and position)))
        return Place(self.text[start:end], start, end, self.file, where)


@dataclass(frozen=True, slots=True, eq=False)
class Block:
    """A heading, paragraph, item, cell, footnote, line of code, running head or unread part.

    `number` is that of the clause that it is in, in full: `4.2(a)`. `headings` are the titles
    above it, outermost first, and end with its own if it is one. `section` joins the two.
    """

    kind: Kind
    content: Traced = field(repr=False)
    number: str
    headings: tuple[str, ...]
    section: str
    origin: Origin = field(repr=False)

    @property
    def text(self) -> str:
        return self.content.text

    @property
    def place(self) -> Place:
        return self.origin.place(*self.content.extent(), self.section)


class Series(NamedTuple):
    """A list, known by the offset of its first item."""

    start: int
    is_numbered: bool


class Link(NamedTuple):
    words: str
    address: str


@dataclass(eq=False, repr=False)
class Grid:
    """A table's filled rows. A merged cell is the same object in each position that it covers."""

    rows: list[list[GridCell]]
    head_rows: int

    @cached_property
    def key_columns(self) -> int:
        """How many of the first columns tell the rows apart. A serial number is not enough."""
        body = [[cell.text for cell in row[:_MOST_KEYS]] for row in self.rows[self.head_rows :]]
        is_serial = all(row[0].rstrip(".") == str(n) for n, row in enumerate(body, 1))
        sizes = range(1 + is_serial, _MOST_KEYS + 1)
        return next((n for n in sizes if len({tuple(row[:n]) for row in body}) == len(body)), 1)

    def heads(self, column: int) -> list[GridCell]:
        above = (row[column] for row in self.rows[: self.head_rows] if column < len(row))
        return [cell for cell in dict.fromkeys(above) if cell.sentences]


@dataclass(eq=False, repr=False)
class GridCell:
    grid: Grid
    rows: range
    columns: range
    sentences: list[Sentence] = field(default_factory=list)

    @cached_property
    def text(self) -> str:
        return " ".join(sentence.own_text for sentence in self.sentences)

    @property
    def is_head(self) -> bool:
        return self.rows.start < self.grid.head_rows


@dataclass(eq=False, repr=False)
class Sentence:
    """One sentence of a block, with its context.

    `lead` is the phrase that leads its list, and `labels` are its speaker, or its row and column
    heads. `introduces` marks such a phrase or head, which is read again with what it introduces.
    """

    block: Block
    own: Traced
    lead: Sentence | None = None
    labels: tuple[Traced, ...] = ()
    introduces: bool = False
    # The headings, leads, outer items and question that it stands under, outermost first.
    above: tuple[Sentence, ...] = ()
    # Shared by the items of one list, and whether they have numbers.
    series: Series | None = None
    cell: GridCell | None = None
    notes: tuple[Sentence, ...] = ()
    links: tuple[Link, ...] = ()
    gap: Gap | None = None
    is_foreign: bool = False
    # The value of a record that it is, or is a part of.
    value_of: Field | None = None
    # A line of JSON or CSV in a text, which is read as records.
    is_data: bool = False

    def __repr__(self) -> str:
        return f"Sentence({self.text!r})"

    @cached_property
    def text(self) -> str:
        """The sentence with its context, for the prover. Prose is within a pair's size limits."""
        return self._whole().text

    @cached_property
    def key(self) -> str:
        if self.gap:
            return self.gap.digest
        return self.text.expandtabs(4) if self.block.kind == "code" else key_of(self.text)

    @property
    def own_text(self) -> str:
        """Without the lead and the labels."""
        return self.own.text

    @cached_property
    def context(self) -> str:
        """The start of `text`, which is not its own: the lead and the labels."""
        return self.text[: len(self.text) - len(self._trimmed())]

    @property
    def own_key(self) -> str:
        return self.key if self.gap or self.block.kind == "code" else key_of(self._trimmed().text)

    @property
    def opens_block(self) -> bool:
        return self.own.extent()[0] == self.block.content.extent()[0]

    @property
    def speaker(self) -> str | None:
        turn = SPEAKER.match(f"{self.labels[0].text}: …") if self.labels and not self.cell else None
        return turn[1] if turn else None

    @property
    def place(self) -> Place:
        """Where the sentence is, without its context. No two sentences' places overlap."""
        return self.block.origin.place(*self.own.extent(), self.block.section)

    def places(self, start: int = 0, end: int | None = None) -> list[Place]:
        """Where `text[start:end]` came from: a place in each lead, label or sentence it touches."""
        end = len(self.text) if end is None else end
        found, offset = [], 0
        for piece, block in self._pieces():
            extent = piece[max(0, start - offset) : max(0, end - offset)].extent()
            if extent[0] != ADDED:
                found.append(block.origin.place(*extent, block.section))
            offset += len(piece)
        return found

    def _whole(self) -> Traced:
        return Traced.join(piece for piece, _ in self._pieces())

    def _trimmed(self) -> Traced:
        ending = None if self.block.kind == "code" else _ITEM_END.search(self.own.text)
        return self.own[: ending.start()] if ending else self.own

    def _pieces(self) -> list[tuple[Traced, Block]]:
        pieces: list[Traced] = []
        context: list[tuple[Traced, Block]] = []
        if self.lead:
            *context, (phrase, block) = self.lead._pieces()
            phrase = phrase.replace(_LEAD_END, lambda _: "")
            context.append((phrase, block))
            runs_on = ends_open(phrase.text) or self.own.text[0].islower()
            points_on = "follow" in phrase.text or phrase.text.endswith((" these", " this"))
            pieces.append(Traced.standing_for(" " if runs_on and not points_on else ": "))
        for label in self.labels:
            pieces += label, Traced.standing_for(": " if label is self.labels[-1] else ", ")
        return context + [(piece, self.block) for piece in [*pieces, self._trimmed()]]


@dataclass(frozen=True, eq=False)
class Document:
    """`text` is the input as given for text and Markdown, and otherwise what was extracted.

    `contents` has the sentences, and among them one with a `gap` for each unread part. In the
    formats "json" and "table", the only values that are sentences too are those of running prose.
    Records within a text are in `contents` line by line, as code. `sentences` has their
    `prose_values` in the place of those lines.
    """

    file: str | None
    format: Format
    text: str = field(repr=False)
    blocks: tuple[Block, ...] = field(repr=False)
    contents: tuple[Sentence, ...] = field(repr=False)
    warnings: tuple[str, ...]
    records: tuple[RecordSet, ...] = field(default=(), repr=False)
    prose_values: tuple[Sentence, ...] = field(default=(), repr=False)

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        read = (each for each in self.contents if not (each.gap or each.is_data))
        return tuple(merge(read, self.prose_values, key=lambda each: each.own.extent()))

    @cached_property
    def frames(self) -> set[Sentence]:
        """The sentences that others stand under."""
        return {frame for sentence in self.sentences for frame in sentence.above}

    @cached_property
    def previous(self) -> dict[Sentence, Sentence]:
        return {after: before for before, after in pairwise(self.sentences)}

    def lead_up(self, sentence: Sentence) -> tuple[str, ...]:
        """The keys of the two sentences before this one, which settle what it can lean on."""
        first = self.previous.get(sentence)
        return tuple(each.key for each in (first, first and self.previous.get(first)) if each)

    @cached_property
    def has_pages(self) -> bool:
        return self.format in ("docx", "pdf") or "\f" in self.text

    @property
    def unread(self) -> tuple[Unread, ...]:
        return tuple(
            Unread(**asdict(each.place), reason=each.gap.reason)
            for each in self.contents
            if each.gap
        )


def told_apart(documents: Sequence[Document]) -> list[Document]:
    """Those that share a name get a number, as in "terms.md (2)"."""
    seen: Counter[str | None] = Counter()
    found = []
    for document in documents:
        seen[document.file] += 1
        if seen[document.file] > 1 and (document.blocks or document.records):
            document = deepcopy(document)
            name = f"{document.file or 'source'} ({seen[document.file]})"
            (document.blocks or document.records)[0].origin.file = name
            document = replace(document, file=name)
        found.append(document)
    return found
