"""A sheet's rows as tables: where each starts, what its titles and heads are, and its notes."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import NamedTuple

from semsim_prolog.documents.data.heads import are_name_and_value, is_figure, is_header
from semsim_prolog.documents.data.json_sets import Shaper
from semsim_prolog.documents.data.json_syntax import Node, Parser
from semsim_prolog.documents.data.prose import is_prose, sentences_at
from semsim_prolog.documents.data.sets import Keys
from semsim_prolog.documents.data.strings import traced_value
from semsim_prolog.documents.document import Origin, Sentence
from semsim_prolog.documents.limits import MAX_VALUES, too_large
from semsim_prolog.documents.records import Datum, RecordSet
from semsim_prolog.tables.header import MISSING_VALUES

_SAMPLE_ROWS = 30
_NOTE = re.compile(r"[*†‡#]|(?:Notes?|Sources?)\b.*:", re.IGNORECASE)


class SheetRow(NamedTuple):
    """`cells` are the filled ones. Their `column` is their position in the row.

    A line of CSV has a `width`, which counts its empty cells too.
    """

    number: int
    cells: list[Datum]
    width: int | None = None

    def texts(self, left: int = 0) -> list[str]:
        texts = [""] * (self.cells[-1].column + 1)
        for cell in self.cells:
            texts[cell.column] = str(cell.value)
        return texts[left:]


class Sheets:
    """Reads the sheets of one file. What is not in a table becomes one of the `sentences`.

    The rows that are `overlong` have more cells than their heads, so their values are qualified.
    """

    def __init__(self, name: str, origin: Origin) -> None:
        self.sentences: list[Sentence] = []
        self.overlong: list[int] = []
        self._name, self._origin = name, origin
        self._shaper, self._parser = Shaper(origin), Parser(name)
        self._count = 0

    def finish(self) -> list[RecordSet]:
        return self._shaper.finish()

    def add(self, sheet: str, rows: Iterable[SheetRow]) -> None:
        """`rows` are those that are not blank."""
        remaining = list(self._counted(rows))[::-1]
        while remaining:
            self._add_table(sheet, remaining)

    def _counted(self, rows: Iterable[SheetRow]) -> Iterator[SheetRow]:
        for row in rows:
            self._count += len(row.cells)
            if self._count > MAX_VALUES:
                raise too_large(self._name, f"{MAX_VALUES:,} values")
            yield row

    def _add_table(self, sheet: str, remaining: list[SheetRow]) -> None:
        """Takes one table from the end of `remaining`, which is in reverse."""
        sample = remaining[: -_SAMPLE_ROWS - 1 : -1]
        above = [remaining.pop() for _ in range(_title_rows(sample))]
        sample = sample[len(above) :]
        left = min(row.cells[0].column for row in sample)
        head_rows = [remaining.pop() for _ in range(_head_rows(sample, left))]
        body = _take_body(remaining, head_rows)
        below = _take_notes(body, head_rows)

        titles = [" ".join(str(cell.value) for cell in row.cells) for row in above]
        into = self._shaper.builder([sheet, *titles], is_table=True)
        into.set.frames = tuple(self._loose(sheet, above))
        into.set.notes = tuple(self._loose(sheet, below))
        self.sentences += *into.set.frames, *into.set.notes
        if not body:
            self.sentences += self._loose(sheet, head_rows)
            return
        self._qualify_overlong(body, head_rows)
        used = sorted({cell.column for row in chain(head_rows, body) for cell in row.cells})
        heads = _heads(head_rows, used)
        if are_name_and_value([" ".join(heads[at]) for at in used]) and _are_fields(body, used):
            owner = into.record(sheet)
            for name, *values in (row.cells for row in body):
                column = into.column((str(name.value),))
                is_qualified = name.is_qualified
                into.data[owner] += (_in(column, cell, is_qualified) for cell in values)
            return
        columns = {at: into.new_column(heads[at]) for at in used}
        noted = {cell.column for row in head_rows for cell in row.cells if cell.is_qualified}
        nested: dict[int, list[tuple[int, Node]]] = {at: [] for at in used}
        body.reverse()
        while body:
            number, cells, _ = body.pop()
            owner = into.record(_where(sheet, number))
            for cell in cells:
                if node := self._json_in(cell):
                    nested[cell.column].append((owner, node))
                else:
                    is_qualified = cell.column in noted or cells[0].is_qualified
                    into.data[owner].append(_in(columns[cell.column], cell, is_qualified))
        for at, found in nested.items():
            if found:
                self._shaper.add_values(into, heads[at], *zip(*found, strict=True))

    def _qualify_overlong(self, body: Sequence[SheetRow], head_rows: Sequence[SheetRow]) -> None:
        """After a comma that should have been quoted, as in 1,200, each cell is out of place."""
        width = max((row.width or 0 for row in head_rows), default=0)
        for number, cells, _ in body if width else ():
            if cells[-1].column >= width:
                cells[:] = (cell._replace(is_qualified=True) for cell in cells)
                self.overlong.append(number)

    def _json_in(self, cell: Datum) -> Node | None:
        if isinstance(cell.value, str) and cell.value[0] in "[{":
            written = self._origin.text[cell.start : cell.end]
            return self._parser.within(written, cell.value, cell.start)
        return None

    def _loose(self, sheet: str, rows: Sequence[SheetRow]) -> Iterator[Sentence]:
        for number, cells, _ in rows:
            start, end = cells[0].start, cells[-1].end
            value = " ".join(str(cell.value) for cell in cells)
            text = traced_value(self._origin.text[start:end], value, start)
            yield from sentences_at(self._origin, text, _where(sheet, number))


def _in(column: int, cell: Datum, is_qualified: bool) -> Datum:
    if column == cell.column and not is_qualified:
        return cell
    return cell._replace(column=column, is_qualified=is_qualified or cell.is_qualified)


def _where(sheet: str, number: int) -> str:
    return f"{sheet}, row {number}" if sheet else f"row {number}"


def _title_rows(sample: Sequence[SheetRow]) -> int:
    """How many rows are above the first that is about as wide as the table."""
    widths = Counter(len(row.cells) for row in sample[len(sample) // 2 :])
    usual = max(widths, key=lambda width: (widths[width] * (width > 1), width))
    for at, row in enumerate(sample[:-1]):
        size, following = len(row.cells), sample[at + 1]
        is_set_off = following.number > row.number + 1 and size < len(following.cells)
        is_indented = row.cells[0].column > following.cells[0].column
        fills = size >= min(usual, 2) and size > usual / 2 and not is_set_off
        if fills or (is_indented and (size > 1 or usual == 2)):
            return at
    return 0


def _head_rows(sample: Sequence[SheetRow], left: int) -> int:
    """A second row of heads parts the first, as "Q1" and "Q2" part "2023", or gives its units."""
    texts = [row.texts(left) for row in sample]
    if not is_header(texts[0], texts[1:]):
        return 0
    if len(texts) < 3 or not is_header(texts[1], texts[2:]):
        return 1
    upper, lower = ([*row, *[""] * len(texts[2])][: len(texts[2])] for row in texts[:2])
    heads = zip(pairwise(upper), lower[1:], strict=True)
    is_grouped = any(under and head in ("", before) for (before, head), under in heads)
    over = [head for head, cell in zip(lower, texts[2], strict=True) if head and is_figure(cell)]
    are_units = not lower[0] and not any(map(is_figure, lower))
    return 2 if over and (is_grouped or are_units) and _can_be_heads(over, lower) else 1


def _can_be_heads(over_figures: Sequence[str], row: Sequence[str]) -> bool:
    if all(cell.casefold() in MISSING_VALUES for cell in over_figures):
        return False
    return not row[0] or not any(map(is_figure, over_figures))


def _heads(rows: Sequence[SheetRow], used: Sequence[int]) -> dict[int, Keys]:
    filled = [{cell.column: str(cell.value) for cell in row.cells} for row in rows]
    heads: dict[int, Keys] = {}
    group = ""
    for at in used:
        own = [row.get(at, "") for row in filled]
        if len(own) > 1:
            group = own[0] = own[0] or (group if own[1] else "")
        heads[at] = tuple(dict.fromkeys(head for head in own if head.strip("-")))
    return heads


def _take_body(remaining: list[SheetRow], head_rows: Sequence[SheetRow]) -> list[SheetRow]:
    """Up to the next table. Heads that are repeated, as on each printed page, are passed over."""
    heads = [row.texts() for row in head_rows]
    firsts = {row.cells[0].value for row in head_rows}
    body: list[SheetRow] = []
    while remaining:
        is_set_off = bool(body) and remaining[-1].number > body[-1].number + 1
        if is_set_off and _opens_table(remaining[:-6:-1], body[-1], heads):
            break
        row = remaining.pop()
        if row.cells[0].value not in firsts or row.texts() not in heads:
            body.append(row)
    return body


def _opens_table(rows: Sequence[SheetRow], last: SheetRow, heads: list[list[str]]) -> bool:
    """After a blank row, heads stand out: they have words where the rows around have figures."""
    wide = list(islice((row.texts() for row in rows if len(row.cells) > 1), 2))
    if len(wide) < 2 or not is_header(wide[0], wide[1:]):
        return False
    has_title = len(rows[0].cells) == 1
    if wide[0] in heads:
        return has_title
    pairs = zip(*wide, strict=False)
    stands_out = any(is_figure(cell) and len(head) > 3 for head, cell in pairs)
    return stands_out or (has_title and len(wide[0]) == len(wide[1]) != len(last.texts()))


def _take_notes(body: list[SheetRow], head_rows: Sequence[SheetRow]) -> list[SheetRow]:
    """The lone cells at the end, from the first that is set off or reads as a note."""
    if all(len(row.cells) == 1 for row in chain(head_rows, body)):
        return []
    start = len(body)
    for at in range(len(body) - 1, 0, -1):
        if len(body[at].cells) > 1:
            break
        text = str(body[at].cells[0].value)
        if body[at].number > body[at - 1].number + 1 or is_prose(text) or _NOTE.match(text):
            start = at
    notes = body[start:]
    del body[start:]
    return notes


def _are_fields(body: Sequence[SheetRow], used: Sequence[int]) -> bool:
    return all(
        row.cells[0].column == used[0] and not is_figure(row.texts()[used[0]]) for row in body
    )
