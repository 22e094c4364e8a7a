"""From what a reader found to blocks, and to sentences with their leads, heads and speakers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from semsim_prolog.documents.document import Block, Link, Origin, Sentence
from semsim_prolog.documents.extract import Cell, Line, Part, Table
from semsim_prolog.documents.markers import Marker
from semsim_prolog.documents.outline import Outline
from semsim_prolog.documents.paragraphs import Joiner
from semsim_prolog.documents.splitting import SPEAKER, clauses_of, sentences_of, size_of
from semsim_prolog.documents.traced import Traced

# As shares of a pair's size limit. A longer list introduction or column heading is not repeated.
_LARGEST_LEAD = 0.4
_LARGEST_HEAD = 0.06
_MOST_HEAD_ROWS = 3
_GLUE = 0.02


class Assembly:
    def __init__(self, origin: Origin, parts: Sequence[Part]) -> None:
        self.blocks: list[Block] = []
        self.sentences: list[Sentence] = []
        lines = [*_lines(parts)]
        self.gaps = [line for line in lines if line.gap]
        running = [line for line in lines if line.running and not line.gap]
        parts = [p for p in parts if isinstance(p, Table) or not (p.gap or p.running)]
        self._joiner = Joiner(origin.text, [part for part in parts if isinstance(part, Line)])
        joined = list(self._joined(parts))
        paragraphs = [part for part in joined if isinstance(part, Line)]
        self._outline = Outline(origin, paragraphs)
        self._speakers = _speakers(paragraphs)
        for part, following in zip(joined, [*joined[1:], None], strict=False):
            if isinstance(part, Table):
                self._add_table(part)
            elif part.code:
                self.blocks.append(self._outline.block("code", part.text))
                self.sentences.append(Sentence(self.blocks[-1], part.text))
            else:
                self._add_paragraph(part, following if isinstance(following, Line) else None)
        for line in self._joiner.paragraphs(running):
            self.blocks.append(Block("running", line.text, "", (), "header or footer", origin))
            self.sentences += (Sentence(self.blocks[-1], own) for own in sentences_of(line.text))
        for kind, start, end, target in (anchor for line in lines for anchor in line.anchors):
            for each in self.sentences:
                if each.place.start < end and start < each.place.end and kind == "link":
                    each.links += (Link(origin.text[start:end], target),)
                elif each.place.start < end and start < each.place.end:
                    starts = {line.text.extent()[0] for line in lines if line.footnote == target}
                    each.notes += tuple(s for s in self.sentences if s.place.start in starts)

    def _joined(self, parts: Sequence[Part]) -> Iterator[Part]:
        for is_table, group in groupby(parts, lambda part: isinstance(part, Table)):
            run = list(group)
            lines = [part for part in run if isinstance(part, Line)]
            yield from run if is_table else self._joiner.paragraphs(lines)

    def _add_paragraph(self, paragraph: Line, following: Line | None) -> None:
        speaker: tuple[Traced, ...] = ()
        for line, marker in self._outline.items(paragraph):
            previous = self.sentences[-1] if self.sentences else None
            block = self._outline.enter(line, marker, previous, following)
            self.blocks.append(block)
            lead = self._outline.lead
            for own in sentences_of(line.text):
                turn = SPEAKER.match(own.text)
                if turn and turn[1] in self._speakers and (marker is None or speaker):
                    speaker, own = (own[: turn.end(1)],), own[turn.end() :]
                self._add_sentence(block, own, lead, speaker)
                lead = None

    def _add_sentence(
        self, block: Block, own: Traced, lead: Sentence | None, labels: tuple[Traced, ...]
    ) -> None:
        lead_size = size_of(lead.text) if lead and len(lead.text) > 100 else 0.1 * bool(lead)
        if lead and lead_size <= _LARGEST_LEAD:
            lead.introduces = True
            labels = () if lead.labels else labels
        else:
            lead, lead_size = None, 0
        taken = lead_size + sum(size_of(label.text) for label in labels)
        clauses = list(clauses_of(own, 1 - taken - _GLUE * bool(taken)))
        self.sentences += [
            Sentence(block, clause, lead, labels, is_clause=len(clauses) > 1) for clause in clauses
        ]

    def _add_table(self, table: Table) -> None:
        cells = {cell: self._content(cell) for row in table.rows for cell in row}
        rows = [row for row in table.rows if any(cells[cell] for cell in row)]
        heads = {
            cell: Traced.join(texts, " ")
            for cell, texts in cells.items()
            if texts and size_of(" ".join(text.text for text in texts)) <= _LARGEST_HEAD
        }
        first = [" ".join(text.text for text in cells[cell]) for row in rows[:1] for cell in row]
        head_rows = min(table.marked_head_rows or _is_head(first), _MOST_HEAD_ROWS, len(rows) - 1)
        for index, row in enumerate(rows):
            for column, cell in enumerate(row):
                above = [upper[column] for upper in rows[:head_rows] if column < len(upper)]
                named_by = [] if index < head_rows else dict.fromkeys([row[0], *above])
                labels = tuple(heads[h] for h in named_by if h in heads and h is not cell)
                added = len(self.sentences)
                for text in cells[cell]:
                    self.blocks.append(self._outline.block("cell", text))
                    for own in sentences_of(text) or [text[:20]]:
                        self._add_sentence(self.blocks[-1], own, None, labels)
                names_row = column == 0 and any(cells[other] for other in row if other is not cell)
                for sentence in self.sentences[added:]:
                    sentence.introduces = cell in heads and (index < head_rows or names_row)
                cells[cell] = []

    def _content(self, cell: Cell) -> list[Traced]:
        texts = [
            paragraph.text
            for paragraph in self._joiner.paragraphs([line for line in cell.lines if not line.gap])
        ]
        return [
            text[marker.size :]
            if (marker := Marker.opening(text.text)) and text.text[0] == "•"
            else text
            for text in texts
        ]


def _lines(parts: Sequence[Part]) -> Iterator[Line]:
    for part in parts:
        if isinstance(part, Table):
            cells = dict.fromkeys(cell for row in part.rows for cell in row)
            yield from (line for cell in cells for line in cell.lines)
        else:
            yield part


def _is_head(row: list[str]) -> bool:
    """Whether an unmarked first row is a header. A key with its value is not."""
    if len(row) == 2 and row[0]:
        return not row[0].endswith(":") and not re.search(r"\d", row[1])
    return len(row) > 1


def _speakers(paragraphs: list[Line]) -> set[str]:
    """Speakers' names: every "Name:" label in a dialogue, and elsewhere those that recur."""
    prose = [line.text for line in paragraphs if not (line.code or line.marker)]
    labelled = [text for text in prose if SPEAKER.match(text.text)]
    turns = Counter(
        turn[1]
        for text in labelled
        for sentence in sentences_of(text)
        if (turn := SPEAKER.match(sentence.text))
    )
    least = 1 if len(labelled) > len(prose) / 2 else 3
    speakers = {name for name, count in turns.items() if count >= least}
    return speakers if len(speakers) > 1 else set()
