"""A PDF's running heads and feet, watermarks and repeated logos, taken out of its pages."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from semsim_prolog.documents.formats.furniture import EDGE_LINES, EdgeLine, edge_lines, kept_parts
from semsim_prolog.documents.formats.pdf.geometry import Figure, Run
from semsim_prolog.documents.formats.pdf.page import DAMAGED, SCANNED, Page
from semsim_prolog.documents.formats.pdf.type import NOTE_MARK, Body
from semsim_prolog.documents.paragraphs import surely_wraps

# The share of a page's height, at its top and bottom, that is outside the text.
_MARGIN = 0.08

Row = list[Run]


def take_running(pages: Sequence[Page], body: Body) -> list[Run]:
    """Each distinct paragraph once, without its page number, as a run on its first page."""
    found = [line for page in _take_watermarks(pages, body) for line in page]
    rows = [_rows(page.runs) for page in pages]
    for is_foot in (False, True):
        edges = [page[::-1] if is_foot else page for page in rows]
        texts = [[_text(row) for row in edge[:EDGE_LINES]] for edge in edges]
        known = edge_lines(texts, [page.number for page in pages])
        for page, edge, lines, all_rows in zip(pages, edges, known, rows, strict=True):
            count = _running_rows(page, edge, lines, body, len(pages), is_foot=is_foot)
            taken = list(zip(edge[:count], lines, strict=False))
            runs = [run for row, line in taken for run in _without_number(row, line.number)]
            found += _paragraphs(sorted(runs, key=lambda run: (round(run.y), run.left)))
            gone = {run for row, _ in taken for run in row}
            page.runs = [run for run in page.runs if run not in gone]
            all_rows[:] = [row for row in all_rows if row[0] not in gone]
    distinct: dict[object, Run] = {}
    for run in sorted(found, key=lambda run: run.page):
        distinct.setdefault((run.text, *(anchor.target for anchor in run.anchors)), run)
    return list(distinct.values())


def take_logos(pages: Sequence[Page]) -> list[tuple[int, Figure]]:
    """Figures in a margin or at one place on most pages, each once with its first page."""

    def key(figure: Figure) -> object:
        return figure.gap, round(figure.box.top / 10)

    pages_with = Counter(each for page in pages for each in set(map(key, page.figures)))
    logos: dict[object, tuple[int, Figure]] = {}
    for page in pages:
        others = []
        for figure in page.figures:
            is_in_margin = min(_depth(page, y) for y in figure.box[1::2]) < _MARGIN
            is_outside = _depth(page, figure.box.middle[1]) < _MARGIN
            count = pages_with[key(figure)]
            is_repeated = count >= (2 if is_in_margin else max(3, 0.8 * len(pages)))
            if (is_repeated or is_outside) and figure.gap.reason not in (SCANNED, DAMAGED):
                logos.setdefault(figure.gap, (page.number, figure))
            else:
                others.append(figure)
        page.figures = others
    return list(logos.values())


def _depth(page: Page, y: float) -> float:
    """How far from the top or the bottom, as a share of the page's height."""
    return min(y - page.bounds.top, page.bounds.bottom - y) / max(1, page.bounds.height)


def _take_watermarks(pages: Sequence[Page], body: Body) -> Iterator[list[Run]]:
    """Large pale words, and turned ones that are large or repeated. Other turned ones stay."""
    pages_with = Counter(text for page in pages for text in {run.text for run in page.turned})
    for page in pages:
        marks = [run for run in page.runs if run.faint and run.size > 3.5 * body.size]
        page.runs = [run for run in page.runs if run not in marks]
        for run in page.turned:
            if run.size > 2.5 * body.size or pages_with[run.text] >= max(2, 0.8 * len(pages)):
                marks.append(run)
        page.turned = [run for run in page.turned if run not in marks]
        yield marks


def _rows(runs: list[Run]) -> list[Row]:
    rows: list[Row] = []
    for run in sorted(runs, key=lambda run: run.y):
        if rows and run.y - rows[-1][0].y < 0.3 * run.size:
            rows[-1].append(run)
        else:
            rows.append([run])
    return [sorted(row, key=lambda run: run.left) for row in rows]


def _text(row: Row) -> str:
    return "\t".join(run.text for run in row)


def _running_rows(
    page: Page, rows: list[Row], lines: list[EdgeLine], body: Body, pages: int, *, is_foot: bool
) -> int:
    """How many rows, from the edge inwards. The text may repeat itself too, but not so far out."""
    count, is_sure = 0, False
    for index, (row, line) in enumerate(zip(rows, lines, strict=False)):
        y, size = row[0].y, max(run.size for run in row)
        depth, is_small = _depth(page, y), size < 0.92 * body.size
        if (y > page.bounds.middle[1]) != is_foot or depth > 3 * _MARGIN:
            break
        is_numbered = line.number is not None and size < 1.12 * body.size and depth < 2 * _MARGIN
        is_repeated = line.pages > 1 and not line.varies
        is_note = is_foot and NOTE_MARK.match(row[0].text) and not is_numbered
        if is_numbered and not _without_number(row, line.number):
            is_sure = True
        elif depth < _MARGIN and (is_small or (is_repeated and not line.is_sentence)):
            is_sure = not is_note or is_repeated
            if not is_sure:
                break
        elif is_repeated and is_small and not is_note and (depth < 2 * _MARGIN or is_sure):
            is_sure = True
        elif line.is_usual(pages) or (is_numbered and depth < _MARGIN):
            is_sure = is_numbered and not line.is_sentence
        else:
            break
        steps = [abs(a[0].y - b[0].y) for a, b in pairwise(rows[index : index + 3])]
        if not steps or (is_sure and is_numbered and line.is_usual(pages)):
            is_apart = is_sure
        elif is_sure:
            is_smaller = is_small and size < 0.92 * rows[index + 1][0].size
            is_apart = is_smaller or steps[0] > 1.2 * body.pitch * body.size
        else:
            is_apart = steps[0] > max(2 * body.size, 1.2 * body.spacing)
        count = index + 1 if is_apart else count
    return count


def _without_number(row: Row, number: slice | None) -> list[Run]:
    runs, start = [], 0
    for run in row:
        if number is None or number.stop <= start or number.start >= start + len(run.text):
            runs.append(run)
        else:
            place = slice(max(0, number.start - start), number.stop - start)
            parts = [_part(run, part) for part in kept_parts(run.text, place)]
            for part in parts[1:]:
                parts[0].add(part, " ")
            runs += parts[:1]
        start += len(run.text) + 1
    return runs


def _part(run: Run, part: slice) -> Run:
    anchors = [
        anchor._replace(start=anchor.start - part.start, end=anchor.end - part.start)
        for anchor in run.anchors
        if part.start <= anchor.start and anchor.end <= part.stop
    ]
    return replace(run, text=run.text[part], anchors=anchors)


def _paragraphs(runs: list[Run]) -> list[Run]:
    paragraphs: list[Run] = []
    for run in runs:
        for above in paragraphs[-4:]:
            is_under = 0 < run.y - above.y < 2 * run.size and run.left < above.right
            if is_under and above.left < run.right and surely_wraps(above.text, run.text):
                above.add(run, "\n")
                above.y = run.y
                break
        else:
            paragraphs.append(replace(run))
    return paragraphs
