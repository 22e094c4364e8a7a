"""From what a reader found to blocks, and to sentences in their context."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from semsim_prolog.documents.anchors import attach_anchors
from semsim_prolog.documents.document import Block, Grid, GridCell, Origin, Sentence, Series
from semsim_prolog.documents.english import foreign
from semsim_prolog.documents.extract import Cell, Line, Part, Table, lines_in
from semsim_prolog.documents.markers import Marker
from semsim_prolog.documents.outline import Outline
from semsim_prolog.documents.paragraphs import Joiner
from semsim_prolog.documents.prompts import Prompts
from semsim_prolog.documents.splitting import SPEAKER, clauses_of, sentences_of, size_of
from semsim_prolog.documents.traced import Traced

# As shares of a pair's size limit. A longer list introduction or column heading is not repeated.
_LARGEST_LEAD = 0.4
_LARGEST_HEAD = 0.06
_MOST_HEAD_ROWS = 3
_LONGEST_UNMARKED_HEAD = 60
_GLUE = 0.02
_STEP = re.compile(r"(?:Step|STEP) (\d+)\b")
# Marks that only separate or decorate. Any other sign says something, though it stands alone.
_ORNAMENT = re.compile(r"[\s.,;:!?…'\"“”‘’()\[\]|*_=~#•·–—\u2500-\u259f-]*")


class Assembly:
    def __init__(self, origin: Origin, parts: Sequence[Part]) -> None:
        self.blocks: list[Block] = []
        self.sentences: list[Sentence] = []
        self._origin = origin
        self._last: Sentence | None = None
        self._notes: dict[str, list[Sentence]] = {}
        self._prompts = Prompts()
        self._steps: Series | None = None
        body = [part for part in parts if isinstance(part, Table) or not part.running]
        self._joiner = Joiner(origin.text, [p for p in body if isinstance(p, Line) and not p.gap])
        self._add_body(list(self._joined(body)))
        self._add_running([part for part in parts if isinstance(part, Line) and part.running])
        attach_anchors(self.sentences, [*lines_in(parts)], self._notes)
        prose = [each for each in self.sentences if each.block.kind not in ("code", "unread")]
        others = set(foreign(dict.fromkeys(each.block.content for each in prose)))
        for sentence in prose:
            sentence.is_foreign = sentence.block.content in others

    def _add_body(self, parts: list[Part]) -> None:
        read = [part for part in parts if isinstance(part, Table) or not part.gap]
        paragraphs = [part for part in read if isinstance(part, Line)]
        self._outline = Outline(self._origin, paragraphs)
        self._speakers = _speakers(paragraphs)
        followers = iter(read[1:])
        for part in parts:
            if isinstance(part, Line) and part.gap:
                self._add_whole(self._outline.block("unread", part.text), part)
                continue
            following = next(followers, None)
            if isinstance(part, Table):
                self._add_table(part)
            elif part.code:
                self._add_whole(self._outline.block("code", part.text), part)
            else:
                self._add_paragraph(part, following)

    def _add_running(self, lines: list[Line]) -> None:
        for line in self._joined(lines):
            assert isinstance(line, Line)
            block = Block("running", line.text, "", (), "header or footer", self._origin)
            self.blocks.append(block)
            texts = [line.text] if line.gap else _statements(line.text)
            self.sentences += (Sentence(block, own, gap=line.gap) for own in texts)

    def _joined(self, parts: Sequence[Part]) -> Iterator[Part]:
        """Lines as paragraphs. An unread part follows the paragraph that it interrupts."""
        for is_table, group in groupby(parts, lambda part: isinstance(part, Table)):
            run = list(group)
            lines = [part for part in run if isinstance(part, Line)]
            if is_table:
                yield from run
                continue
            gaps = [line for line in reversed(lines) if line.gap]
            for paragraph in self._joiner.paragraphs([line for line in lines if not line.gap]):
                while gaps and gaps[-1].text.extent() < paragraph.text.extent():
                    yield gaps.pop()
                yield paragraph
            yield from reversed(gaps)

    def _add_whole(self, block: Block, line: Line) -> None:
        self.blocks.append(block)
        self.sentences.append(Sentence(block, line.text, above=self._above(block), gap=line.gap))
        self._last = self._last if line.gap else self.sentences[-1]

    def _add_paragraph(self, paragraph: Line, following: Part | None) -> None:
        speaker: tuple[Traced, ...] = ()
        for line, marker in self._outline.items(paragraph):
            block = self._outline.enter(line, marker, self._last, following)
            self.blocks.append(block)
            self._prompts.enter(block)
            lead, first = self._outline.lead, len(self.sentences)
            above, series = self._outline.context(block)
            if step := _STEP.match(block.text):
                if step[1] == "1" or self._steps is None:
                    self._steps = Series(line.text.extent()[0], is_numbered=True)
                series = self._steps
            for own in _statements(line.text):
                turn = SPEAKER.match(own.text)
                if turn and turn[1] in self._speakers and (marker is None or speaker):
                    speaker, own = (own[: turn.end() - 2].strip(),), own[turn.end() :]
                for sentence in self._add_sentence(block, own, lead, speaker):
                    sentence.above, sentence.series = self._prompts.under(above, sentence), series
                    sentence.above += self._prompts.in_record(sentence)
                lead = None
                if len(self.sentences) == first + 1 and block.kind in ("heading", "item"):
                    self._outline.govern(self.sentences[first])
                    if block.kind == "item" and block.headings[-1:] == (own.text.rstrip("."),):
                        above += (self.sentences[first],)
            if line.footnote:
                self._notes.setdefault(line.footnote, []).extend(self.sentences[first:])

    def _add_sentence(
        self, block: Block, own: Traced, lead: Sentence | None, labels: tuple[Traced, ...]
    ) -> list[Sentence]:
        lead_size = size_of(lead.text) if lead and len(lead.text) > 100 else 0.1 * bool(lead)
        if lead and lead_size <= _LARGEST_LEAD:
            lead.introduces = True
            labels = () if lead.labels else labels
        else:
            lead, lead_size = None, 0
        taken = lead_size + sum(size_of(label.text) for label in labels)
        clauses = list(clauses_of(own, 1 - taken - _GLUE * bool(taken))) or [own]
        added = [Sentence(block, each, lead, labels) for each in clauses]
        self.sentences += added
        self._last = added[-1]
        return added

    def _add_table(self, table: Table) -> None:
        distinct = dict.fromkeys(cell for row in table.rows for cell in row)
        contents = {cell: self._content(cell) for cell in distinct}
        rows = [row for row in table.rows if any(contents[cell] for cell in row)]
        texts = {
            cell: Traced.join((line.text for line in lines if not line.gap), " ")
            for cell, lines in contents.items()
        }
        heads = {c: text for c, text in texts.items() if 0 < size_of(text.text) <= _LARGEST_HEAD}
        first = [texts[cell].text for row in rows[:1] for cell in row]
        marked = table.marked_head_rows or (not table.headless and _is_head(first))
        head_rows = min(marked, _MOST_HEAD_ROWS, len(rows) - 1)
        head_rows -= head_rows > 1 and _is_subheading(rows[head_rows - 1])
        block = self._outline.block("cell", Traced.standing_for(""))
        self._prompts.enter(block)
        above = outer = self._above(block)
        for cell, placed in _placed(rows, head_rows).items():
            row, column = rows[placed.rows.start], placed.columns.start
            upper = [each[column] for each in rows[:head_rows] if column < len(each)]
            is_subheading = not placed.is_head and _is_subheading(row)
            named_by = [] if placed.is_head or is_subheading else dict.fromkeys([row[0], *upper])
            labels = tuple(heads[h] for h in named_by if h in heads and h is not cell)
            names_row = column == 0 and any(contents[other] for other in row if other is not cell)
            for line in contents[cell]:
                block = self._outline.block("unread" if line.gap else "cell", line.text)
                if line.gap:
                    self._add_whole(block, line)
                    placed.sentences.append(self.sentences[-1])
                    continue
                self.blocks.append(block)
                for own in _statements(line.text) or [line.text]:
                    placed.sentences += self._add_sentence(block, own, None, labels)
            above = outer if is_subheading else above
            for sentence in placed.sentences:
                sentence.cell, sentence.above = placed, above
                sentence.introduces = cell in heads and (placed.is_head or names_row)
            above += (*placed.sentences[:is_subheading],)

    def _above(self, block: Block) -> tuple[Sentence, ...]:
        return self._prompts.under(self._outline.context(block)[0])

    def _content(self, cell: Cell) -> list[Line]:
        lines = [line for line in self._joined(cell.lines) if isinstance(line, Line)]
        for line in lines:
            if (marker := Marker.opening(line.text.text)) and line.text.text[0] == "•":
                line.text = line.text[marker.size :]
        return lines


def _statements(paragraph: Traced) -> list[Traced]:
    """Its sentences, and any signs between or after them, such as a tick box."""
    found, done = [], 0
    for sentence in [*sentences_of(paragraph), paragraph[:0]]:
        start = paragraph.text.find(sentence.text, done) if sentence else len(paragraph)
        if start >= 0 and not _ORNAMENT.fullmatch(paragraph.text, done, start):
            found.append(paragraph[done:start].strip())
        found += [sentence] * bool(sentence)
        done = max(start, done) + len(sentence)
    return found


def _placed(rows: list[list[Cell]], head_rows: int) -> dict[Cell, GridCell]:
    grid = Grid([], head_rows)
    first: dict[Cell, tuple[int, int]] = {}
    last: dict[Cell, tuple[int, int]] = {}
    for index, row in enumerate(rows):
        for column, cell in enumerate(row):
            last[cell] = index, column
            first.setdefault(cell, last[cell])
    placed = {
        cell: GridCell(
            grid, range(top, last[cell][0] + 1), range(left, max(left, last[cell][1]) + 1)
        )
        for cell, (top, left) in first.items()
    }
    grid.rows = [[placed[cell] for cell in row] for row in rows]
    return placed


def _is_subheading(row: list[Cell]) -> bool:
    return len(row) > 1 and row[0] is row[-1]


def _is_head(row: list[str]) -> bool:
    """Whether an unmarked first row is a header. A key with its value is not."""
    if any(len(cell) > _LONGEST_UNMARKED_HEAD for cell in row):
        return False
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
