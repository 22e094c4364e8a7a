"""Tables in a PDF: runs of words that stand side by side, row after row."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from statistics import median_high

from semsim_prolog.documents.formats.pdf.geometry import Run
from semsim_prolog.documents.paragraphs import surely_wraps

# Anything taller is a column of the page.
_MOST_LINES = 14

Cells = list[list[Run]]


def with_tables(items: Iterable[Run | list[Cells]], pitch: float) -> list[Run | list[Cells]]:
    """The items, with the runs of each further table gathered into rows of equal length.

    `pitch` is the distance between a paragraph's lines, as a multiple of their size.
    """
    found: list[Run | list[Cells]] = []
    for is_run, group in groupby(items, lambda item: isinstance(item, Run)):
        alike = list(group)
        for item in _unruled([r for r in alike if isinstance(r, Run)], pitch) if is_run else alike:
            last = found[-1] if found else None
            # A ruled table's head or its last row may be outside the lines.
            if isinstance(item, list) and isinstance(last, list) and _adjoin(last, item):
                last += item
            else:
                found.append(item)
    return [each for item in found for each in _unless_one_row(item)]


def _unruled(runs: list[Run], pitch: float) -> Iterator[Run | list[Cells]]:
    for is_run, group in groupby(_with_rows(runs, pitch), lambda item: isinstance(item, Run)):
        alike = list(group)
        if is_run:
            yield from (run for run in alike if isinstance(run, Run))
        else:
            yield _aligned([row for row in alike if isinstance(row, list)])


def _adjoin(rows: list[Cells], more: list[Cells]) -> bool:
    return len(rows[0]) == len(more[0]) and 1 in (len(rows), len(more))


def _unless_one_row(item: Run | list[Cells]) -> Sequence[Run | list[Cells]]:
    if isinstance(item, list) and len(item) == 1:
        return [run for cell in item[0] for run in cell]
    return [item]


def _with_rows(runs: list[Run], pitch: float) -> list[Run | Cells]:
    found: list[Run | Cells] = []
    index = 0
    while index < len(runs):
        run, last = runs[index], found[-1] if found else None
        if not (isinstance(last, Run) and _is_beside(last, run)):
            found.append(run)
            index += 1
            continue
        first: list[Run] = []
        while found and isinstance(above := found[-1], Run) and above.right < run.left:
            if first and not _is_under(above, first[0], pitch):
                break
            first.insert(0, above)
            found.pop()
        row = [first, [run]]
        index += 1
        while index < len(runs):
            run, last = runs[index], row[-1][-1]
            if _is_beside(last, run):
                row.append([run])
            elif run.left > row[-2][0].right and _is_under(last, run, 2 * pitch):
                row[-1].append(run)
            else:
                break
            index += 1
        if max(map(len, row)) <= _MOST_LINES:
            found.append(row)
        else:
            found += [run for cell in row for run in cell]
    return found


def _is_beside(run: Run, other: Run) -> bool:
    rise = (run.y - other.y) / run.size
    return run.page == other.page and other.left > run.right and -0.6 < rise < 1.5 * _MOST_LINES


def _is_under(run: Run, other: Run, pitch: float) -> bool:
    is_alike = run.page == other.page and abs(run.size - other.size) < 0.12 * run.size
    return is_alike and 0 < other.y - run.y < 1.15 * pitch * run.size


def _aligned(rows: list[Cells]) -> list[Cells]:
    """Empty cells are put in, and a head that is repeated on a new page is taken out."""
    count = max(len(rows[0]), median_high(map(len, rows)))
    columns = next(row for row in rows if len(row) == count)
    aligned: list[Cells] = []
    for row in rows:
        cells: Cells = row
        if len(row) != count:
            cells = [[] for _ in columns]
            for cell in row:
                distances = [_distance(cell[0], column[0]) for column in columns]
                cells[distances.index(min(distances))] += cell
        if aligned and (rest := _rest_of_row(cells, aligned)) is not None:
            aligned[-1] = [cell + more for cell, more in zip(aligned[-1], rest, strict=True)]
        else:
            aligned.append(cells)
    return aligned


def _rest_of_row(row: Cells, above: list[Cells]) -> Cells | None:
    """What `row` adds to the one above, if it is only that row's end or the head on a new page."""
    pairs = list(zip(row, above[0], strict=True))
    if all(_texts(cell[: len(head)]) == _texts(head) for cell, head in pairs):
        return [cell[len(head) :] for cell, head in pairs]
    last, next_ = above[-1][-1], row[-1]
    if last and next_ and last[-1].page < next_[0].page and len(last) > 1:
        return row if surely_wraps(last[-1].text, next_[0].text) else None
    return None


def _texts(cell: list[Run]) -> list[str]:
    return [run.text for run in cell]


def _distance(run: Run, other: Run) -> float:
    """Cells may be set to the left, to the right or in the middle."""
    left, right = run.left - other.left, run.right - other.right
    return min(abs(left), abs(right), abs(left + right) / 2)
