"""A DOCX table as a grid, with its merged cells and the tables inside it."""

from collections.abc import Callable, Iterator
from itertools import accumulate, groupby

from semsim_prolog.documents.extract import Cell, Line, Part, Table
from semsim_prolog.documents.formats.docx.styles import Region
from semsim_prolog.documents.formats.docx.xml import OFF, Element, W, child, is_on, value, within
from semsim_prolog.documents.limits import MAX_COLUMNS, too_large

_SPAN, _ACROSS, _DOWN, _DELETED = (W + tag for tag in ("gridSpan", "hMerge", "vMerge", "cellDel"))
_CONTINUES = ("", "continue")
_LOOK_BITS = {"firstRow": 0x20, "lastRow": 0x40, "firstColumn": 0x80, "lastColumn": 0x100}
_LOOK_BITS |= {"noHBand": 0x200, "noVBand": 0x400}

# A cell, after the grid line where it starts and the one where it ends.
_Placed = tuple[int, int, Cell]


def read_table(
    name: str, element: Element, parts_of: Callable[[Element, Region], list[Part]]
) -> list[Part]:
    rows = [row for row in within(element, "tr") if not is_on(row, "trPr", "del")]
    style, look = value(element, "tblPr", "tblStyle"), _look(child(element, "tblPr", "tblLook"))
    nesting: dict[Cell, list[Part]] = {}
    placed: list[list[_Placed]] = []
    open_above: dict[int, Cell] = {}
    for index, row in enumerate(rows):
        start, cells = max(0, int(value(row, "trPr", "gridBefore") or 0)), list(within(row, "tc"))
        current: list[_Placed] = [(0, start, Cell([]))] if start else []
        open_here = {}
        for column, each in enumerate(cells):
            properties = each[0] if len(each) and each[0].tag == W + "tcPr" else ()
            settings = {setting.tag: setting.get(W + "val", "") for setting in properties}
            if _DELETED in settings:
                continue
            if settings.get(_DOWN) in _CONTINUES and start in open_above:
                cell = open_above[start]
            elif settings.get(_ACROSS) in _CONTINUES and current:
                cell = current[-1][2]
            else:
                conditions = _conditions(look, index, len(rows), column, len(cells))
                parts = parts_of(each, Region(style, conditions))
                cell = Cell([part for part in parts if isinstance(part, Line)])
                if len(cell.lines) < len(parts):
                    nesting[cell] = parts
                elif not parts and settings.get(_DOWN) in _CONTINUES and placed:
                    cell = next((above for at, _, above in placed[-1] if at == start), cell)
            if _DOWN in settings:
                open_here[start] = cell
            end = start + max(1, int(settings.get(_SPAN) or 1))
            current.append((start, end, cell))
            start = end
        _check_width(name, len(current))
        placed.append(current)
        open_above = open_here
    heads = next(
        (at for at, row in enumerate(rows) if not is_on(row, "trPr", "tblHeader")), len(rows)
    )
    table = Table(_grid(name, placed), heads)
    return _unnested(name, table, nesting) if nesting else [table]


def _check_width(name: str, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise too_large(name, f"{MAX_COLUMNS} columns in a table")


def _grid(name: str, placed: list[list[_Placed]]) -> list[list[Cell]]:
    """A grid line at which no cell starts makes no column."""
    starts = {start for row in placed for start, _, _ in row}
    _check_width(name, len(starts))
    edges = sorted(starts | {row[-1][1] for row in placed if row})
    column = dict(
        zip(edges, accumulate((edge in starts for edge in edges), initial=0), strict=False)
    )
    return [
        [cell for start, end, cell in row for _ in range(column[end] - column[start])]
        for row in placed
    ]


def _unnested(name: str, table: Table, nesting: dict[Cell, list[Part]]) -> list[Part]:
    """Each inner row becomes a row of the outer table, which the outer row's other cells span."""
    filled = [[c for c in dict.fromkeys(row) if c.lines or c in nesting] for row in table.rows]
    if all(len(row) <= 1 for row in filled):
        # The outer table is only a frame.
        cells = dict.fromkeys(cell for row in filled for cell in row)
        return [part for cell in cells for part in nesting.get(cell, cell.lines)]
    inner = {cell: list(_rows_of(parts)) for cell, parts in nesting.items()}
    needed = {cell: max(map(len, rows), default=1) for cell, rows in inner.items()}
    widths = [1] * max(map(len, table.rows))
    for row in table.rows:
        for cell, column in {cell: at for at, cell in enumerate(row) if cell in inner}.items():
            widths[column] = max(widths[column], needed[cell])
    _check_width(name, sum(widths))
    result, blank = Table([]), Cell([])
    for index, row in enumerate(table.rows):
        wide = [cell for cell, width in zip(row, widths, strict=False) for _ in range(width)]
        outer = [blank if cell in nesting else cell for cell in wide]
        rows = []
        for cell in dict.fromkeys(row):
            start, width = (wide.index(cell), wide.count(cell)) if cell in inner else (0, 0)
            for own in inner.pop(cell, ()):
                stretched = own + own[-1:] * (width - len(own))
                rows.append(outer[:start] + stretched + outer[start + width :])
        result.rows += rows or [outer]
        if index < table.marked_head_rows:
            result.marked_head_rows = len(result.rows)
    return [result]


def _rows_of(parts: list[Part]) -> Iterator[list[Cell]]:
    for _, group in groupby(parts, lambda part: isinstance(part, Line)):
        run = list(group)
        if lines := [part for part in run if isinstance(part, Line)]:
            yield [Cell(lines)]
        yield from (row for part in run if isinstance(part, Table) for row in part.rows if row)


def _look(element: Element | None) -> set[str]:
    """Which of its style's special rows and columns a table uses."""
    if element is None:
        return {"firstRow", "firstColumn", "noVBand"}
    bits = int(element.get(W + "val") or "0", 16)
    return {n for n, bit in _LOOK_BITS.items() if element.get(W + n, str(bits & bit)) not in OFF}


def _conditions(look: set[str], row: int, rows: int, column: int, columns: int) -> tuple[str, ...]:
    top, bottom = "firstRow" in look and row == 0, "lastRow" in look and row == rows - 1
    left = "firstColumn" in look and column == 0
    right = "lastColumn" in look and column == columns - 1
    applies = {
        "wholeTable": True,
        f"band{(column - ('firstColumn' in look)) % 2 + 1}Vert": not (
            "noVBand" in look or left or right
        ),
        f"band{(row - ('firstRow' in look)) % 2 + 1}Horz": not ("noHBand" in look or top or bottom),
        "firstCol": left,
        "lastCol": right,
        "firstRow": top,
        "lastRow": bottom,
        "nwCell": top and left,
        "neCell": top and right,
        "swCell": bottom and left,
        "seCell": bottom and right,
    }
    return tuple(condition for condition, holds in applies.items() if holds)
