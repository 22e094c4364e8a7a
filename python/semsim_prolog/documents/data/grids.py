"""The tables of a document, as records."""

import re
from collections.abc import Iterator, Sequence

from semsim_prolog.documents.data.heads import are_name_and_value
from semsim_prolog.documents.data.numbers import settle_decimals
from semsim_prolog.documents.data.sets import SetBuilder
from semsim_prolog.documents.document import Grid, GridCell, Sentence
from semsim_prolog.documents.records import Datum, Field, RecordSet

_CAPTION = re.compile(r"(?:Table|Exhibit|Schedule)\b.*|.{1,120}(?<![.!?])", re.DOTALL)
_Row = list[GridCell]


def grid_records(contents: Sequence[Sentence]) -> list[RecordSet]:
    """Each sentence of a value is told its field."""
    firsts: dict[Grid, int] = {}
    for at, sentence in enumerate(contents):
        if sentence.cell:
            firsts.setdefault(sentence.cell.grid, at)
    found = []
    for number, (grid, at) in enumerate(firsts.items(), 1):
        name = f"table {number}" if len(firsts) > 1 else ""
        table = _Table(grid, name, contents[at], contents[at - 1] if at else None).records()
        found += [table] * any(record.data for record in table.records)
    return found


class _Table:
    def __init__(self, grid: Grid, name: str, first: Sentence, before: Sentence | None) -> None:
        self._grid, self._name = grid, name
        self._width = max(map(len, grid.rows))
        self._banner = grid.rows[0][0] if _is_banner(grid.rows[0]) else None
        caption = [before] if before and _is_caption(before, first) else []
        titles = [*first.block.headings, *(each.own_text for each in caption)]
        titles += [self._banner.text] if self._banner else []
        self._into = SetBuilder(first.block.origin, dict.fromkeys(titles), is_table=True)
        banner = self._banner.sentences if self._banner else ()
        self._into.set.frames = tuple(dict.fromkeys([*first.above, *caption, *banner]))
        self._sentences: dict[int, list[Sentence]] = {}
        self._is_qualified = any(each.notes for each in self._into.set.frames)

    def records(self) -> RecordSet:
        grid = self._grid
        heads = [[h for h in grid.heads(n) if h is not self._banner] for n in range(self._width)]
        if are_name_and_value([" ".join(head.text for head in each) for each in heads]):
            self._add_fields()
        else:
            self._add_rows(heads)
        table = self._into.finish()
        settle_decimals(table)
        for record in table.records:
            for datum in record.data:
                for sentence in self._sentences[datum.start]:
                    sentence.value_of = sentence.value_of or Field(table, record, datum)
        return table

    def _body(self) -> Iterator[tuple[int, _Row, GridCell | None]]:
        """Each row with its number, and the subheading that it is under."""
        rows, section = self._grid.rows, None
        heads = [[cell.text for cell in row] for row in rows[: self._grid.head_rows]]
        for number, row in enumerate(rows[len(heads) :], len(heads) + 1):
            if _is_banner(row):
                section = None if row[0] is self._banner else row[0]
            elif [cell.text for cell in row] not in heads:
                yield number, row, section

    def _add_fields(self) -> None:
        owner = self._into.record(self._name)
        for _, (name, *values), section in self._body():
            heads = [section, name] if section else [name]
            for cell in values:
                self._add(owner, self._into.column(_keys(heads)), cell, heads)

    def _add_rows(self, heads: list[_Row]) -> None:
        columns = [self._into.new_column(_keys(each)) for each in heads]
        for number, row, section in self._body():
            owner = self._into.record(", ".join(filter(None, (self._name, f"row {number}"))))
            for column, cell in zip(columns, row, strict=False):
                self._add(owner, column, cell, [*heads[column], row[0], section or cell])
            if section:
                self._add(owner, self._into.column(("section",)), section, [])

    def _add(self, owner: int, column: int, cell: GridCell, heads: _Row) -> None:
        if not cell.sentences:
            return
        around = (sentence for each in (cell, *heads) for sentence in each.sentences)
        is_qualified = self._is_qualified or any(each.notes or each.gap for each in around)
        read = [each for each in cell.sentences if not each.gap]
        value = " ".join(each.own_text for each in read) if read else None
        extents = [each.own.extent() for each in read or cell.sentences]
        datum = Datum(column, value, extents[0][0], extents[-1][1], None, is_qualified)
        self._into.data[owner].append(datum)
        self._sentences[datum.start] = read


def _keys(heads: _Row) -> tuple[str, ...]:
    texts = (" ".join(each.own_text for each in head.sentences if not each.gap) for head in heads)
    return tuple(filter(None, texts))


def _is_banner(row: _Row) -> bool:
    return len(row) > 1 and row[0] is row[-1]


def _is_caption(before: Sentence, first: Sentence) -> bool:
    """A line that names the table or leads into it, unlike a sentence that merely precedes it."""
    is_near = before.block.kind == "paragraph" and before.block.headings == first.block.headings
    text = before.own_text
    is_title = before.opens_block and _CAPTION.fullmatch(text) is not None
    return is_near and (is_title or text.endswith(":") or before.block.text.startswith("Table "))
