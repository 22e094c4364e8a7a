"""Tables in plain text: lines that tabs align, or a paragraph that is plainly CSV."""

import re
from collections.abc import Iterator, Sequence

from semsim_prolog.documents.data.delimited import delimited_rows, unmistakable_dialect
from semsim_prolog.documents.data.heads import is_figure
from semsim_prolog.documents.data.strings import traced_value
from semsim_prolog.documents.extract import Cell, Line, Part, Table
from semsim_prolog.documents.markers import Marker
from semsim_prolog.documents.traced import Traced

_SEPARATOR = re.compile(r"\t|[,;](?! )")


def with_tables(text: str, parts: Sequence[Part]) -> list[Part]:
    found: list[Part] = []
    for run in _runs(parts):
        lines = [part for part in run if isinstance(part, Line)]
        table = (_tabbed(text, lines) or _delimited(text, lines)) if len(lines) > 1 else None
        found += [table] if table else run
    return found


def _runs(parts: Sequence[Part]) -> Iterator[list[Part]]:
    """Adjacent lines that all have separators, and each other part alone."""
    run: list[Part] = []
    for part in parts:
        if run and not (isinstance(part, Line) and not part.opens and _are_rows(run[-1], part)):
            yield run
            run = []
        run.append(part)
    yield run


def _are_rows(*parts: Part) -> bool:
    return all(
        isinstance(part, Line)
        and not (part.code or part.running)
        and _SEPARATOR.search(part.text.text)
        for part in parts
    )


def _tabbed(text: str, lines: Sequence[Line]) -> Table | None:
    """Each tab parts two cells, or else each run of tabs does."""
    for separator in ("\t", "\t[\t ]*"):
        rows = [_cells(line.text, separator) for line in lines]
        width = len(rows[1])
        start = lines[0].text.extent()[0]
        if len(rows[0]) == width - 1 and text[start - 1 : start] == "\t":
            rows[0].insert(0, lines[0].text[:0])
        if width > 1 and {*map(len, rows)} == {width} and _is_table(rows):
            return Table([[Cell([Line(cell)] if cell else []) for cell in row] for row in rows])
    return None


def _cells(line: Traced, separator: str) -> list[Traced]:
    edges = [0, *(at for gap in re.finditer(separator, line.text) for at in gap.span()), len(line)]
    return [line[start:end].strip() for start, end in zip(edges[::2], edges[1::2], strict=True)]


def _is_table(rows: Sequence[Sequence[Traced]]) -> bool:
    """A tab also follows the number of a clause, a bullet and a speaker's name."""
    first = rows[0][0].text
    if first.endswith(":") or Marker.opening(f"{first} Word") or first.isdigit():
        return False
    if not all(any(column) for column in zip(*rows, strict=True)):
        return False
    columns = zip(*rows[1:], strict=True)
    return len(rows) > 2 or any(all(is_figure(cell.text) for cell in each) for each in columns)


def _delimited(text: str, lines: Sequence[Line]) -> Table | None:
    start, end = lines[0].text.extent()[0], lines[-1].text.extent()[1]
    dialect = unmistakable_dialect(text[start:end])
    if dialect is None or dialect.delimiter == "\t":
        return None
    rows = []
    for row in delimited_rows("", text[start:end], dialect, start):
        rows.append([Cell([]) for _ in range(dialect.width)])
        for cell in row.cells:
            value = traced_value(text[cell.start : cell.end], str(cell.value), cell.start)
            rows[-1][cell.column].lines.append(Line(value))
    return Table(rows, marked_head_rows=1)
