"""A PDF's pages as lines and tables. Paragraphs and headings are told from positions and type."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import merge
from itertools import groupby, pairwise
from statistics import median

from semsim_prolog.documents.extract import (
    BULLET,
    TICKED,
    UNTICKED,
    Anchor,
    Cell,
    Line,
    Part,
    Table,
    Transcript,
)
from semsim_prolog.documents.formats.pdf.geometry import Box, Figure, Grid, Run
from semsim_prolog.documents.formats.pdf.notes import take_notes
from semsim_prolog.documents.formats.pdf.page import Page
from semsim_prolog.documents.formats.pdf.ruled_tables import with_ruled_tables
from semsim_prolog.documents.formats.pdf.running import take_logos, take_running
from semsim_prolog.documents.formats.pdf.tables import Cells, with_tables
from semsim_prolog.documents.formats.pdf.type import NOTE_MARK, Body
from semsim_prolog.documents.formats.text import preformatted
from semsim_prolog.documents.paragraphs import surely_wraps
from semsim_prolog.documents.traced import Traced


class Layout:
    def __init__(self, name: str, pages: Sequence[Page]) -> None:
        self.transcript = Transcript(name)
        self.page_starts: list[int] = []
        self._body = Body.of([run for page in pages for run in page.runs or page.turned])
        self._middle = median(page.bounds.middle[0] for page in pages)
        self._written: dict[Run, Traced] = {}
        self._anchors: defaultdict[Run, list[Anchor]] = defaultdict(list)
        self._last_anchors: list[Anchor] = []
        self._gaps: list[Line] = []
        self._running: list[Line] = []

        running, logos = defaultdict(list), defaultdict(list)
        for run in take_running(pages, self._body):
            running[run.page].append(run)
        for number, logo in take_logos(pages):
            logos[number].append(logo)
        notes: list[Line] = []
        for page in pages:
            self.page_starts.append(self.transcript.size)
            self._write_running(running[page.number], logos[page.number])
            page_notes = take_notes(page, self._body)
            self._write_body(page)
            notes += (line for note in page_notes.items() for line in self._write_note(*note))
            notes += map(self._write_apart, page.turned)

        runs = [run for page in pages for run in page.runs]
        self._left = min((run.left for run in runs), default=0)
        self._sizes = sorted({round(run.size) for run in runs}, reverse=True)
        body = merge(self._parts(pages), self._gaps, key=_start)
        self.parts: list[Part] = [*body, *notes, *self._running]

    def _write(self, run: Run, before: str) -> Traced:
        self._written[run] = self.transcript.write(run.text, before + "• " * run.bulleted)
        self._place_anchors(run, self.transcript.size - len(run.text))
        return self._written[run]

    def _write_apart(self, run: Run) -> Line:
        return Line(self._write(run, "\n\n"), anchors=self._anchors[run])

    def _write_gap(self, figure: Figure) -> Line:
        return Line(self.transcript.write(f"[{figure.gap.reason}]", "\n\n"), gap=figure.gap)

    def _write_running(self, runs: list[Run], logos: list[Figure]) -> None:
        for line in [*map(self._write_apart, runs), *map(self._write_gap, logos)]:
            line.running = True
            self._running.append(line)

    def _write_body(self, page: Page) -> None:
        """A figure comes after the paragraph that it is in, or that is above it."""
        figures = defaultdict(list)
        grid = Grid(page.bounds, ((run.box, run) for run in page.runs if page.figures))
        for figure in sorted(page.figures, key=lambda f: (round(f.box.top), f.box.left)):
            figures[_run_before(figure.box, grid, page.bounds)].append(figure)
        due = figures[None]
        for above, run in zip([None, *page.runs], page.runs, strict=False):
            opens = above is None or self._opens(above, run)
            if opens:
                self._gaps += map(self._write_gap, due)
                due = []
            self._write(run, "\n\n" if opens else "\n")
            due += figures.get(run, ())
        self._gaps += map(self._write_gap, due)

    def _write_note(self, name: str, runs: list[Run]) -> Iterator[Line]:
        for run in runs:
            opens = run is runs[0]
            text = self._write(run, "\n\n" if opens else "\n")
            mark = NOTE_MARK.match(run.text) if opens else None
            text = text[mark.end() if mark else 0 :]
            yield Line(text, opens, footnote=name, anchors=self._anchors[run])

    def _place_anchors(self, run: Run, start: int) -> None:
        """In the document's offsets. A link's words are joined, on the line where it starts."""
        anchors = self._anchors[run]
        for anchor in run.anchors:
            placed = anchor._replace(start=start + anchor.start, end=start + anchor.end)
            last = self._last_anchors[-1] if self._last_anchors else None
            if last and last.target == placed.target and placed.start - last.end < 2:
                self._last_anchors[-1] = last._replace(end=placed.end)
            else:
                anchors.append(placed)
                self._last_anchors = anchors

    def _parts(self, pages: Sequence[Page]) -> Iterator[Part]:
        for _, group in groupby(with_tables(with_ruled_tables(pages), self._body.pitch), type):
            found = list(group)
            yield from self._lines([item for item in found if isinstance(item, Run)])
            yield from (self._table(item) for item in found if isinstance(item, list))

    def _table(self, rows: list[Cells]) -> Table:
        distinct = {id(cell): cell for row in rows for cell in row}
        cells = {key: Cell(self._cell_lines(runs)) for key, runs in distinct.items()}
        is_head = all(run.bold for cell in rows[0] for run in cell)
        return Table([[cells[id(cell)] for cell in row] for row in rows], int(is_head))

    def _opens(self, above: Run, run: Run) -> bool:
        if run.text[0] in (TICKED, UNTICKED) and run.y - above.y > run.size / 2:
            return True
        if run.bulleted or abs(run.size - above.size) > 0.12 * run.size:
            return not surely_wraps(above.text, run.text) or run.bulleted
        step = (run.y - above.y) / run.size
        return run.page == above.page and step > 1.2 * self._body.pitch

    def _lines(self, runs: list[Run]) -> Iterator[Line]:
        for is_code, group in groupby(runs, lambda run: run.typewriter > self._body.typewriter):
            alike = list(group)
            if is_code:
                yield from self._code(alike)
                continue
            for above, run in zip([None, *alike], alike, strict=False):
                yield self._line(above, run)

    def _line(self, above: Run | None, run: Run) -> Line:
        half = self._body.size / 2
        line = Line(
            self._written[run],
            opens=above is None or self._opens(above, run),
            marker=BULLET * run.bulleted,
            left=run.left / half,
            right=run.right / half,
            first_word=run.first_word / half,
            column=max(run.left > self._middle, int((run.left - self._left) / self._body.width)),
            anchors=self._anchors[run],
        )
        if run.size > 1.12 * self._body.size and len(run.text) < 150:
            line.heading_level = 1 + self._sizes.index(round(run.size))
        elif above and abs(above.y - run.y) < half and above.page == run.page:
            line.first_word = 1000
        return line

    def _cell_lines(self, runs: list[Run]) -> list[Line]:
        # A cell may go on in another column of the page.
        margins = {run: run.right for run in runs}
        for above, run in [*pairwise(runs), *pairwise(reversed(runs))]:
            if above.left < run.right and run.left < above.right + self._body.size:
                margins[run] = max(margins[run], margins[above])

        def is_broken(above: Run, run: Run) -> bool:
            had_room = (
                above.right + run.first_word + run.size < margins[above] and above.y < run.y - 2
            )
            return had_room and not surely_wraps(above.text, run.text)

        return [
            Line(
                self._written[run],
                opens=above is None or self._opens(above, run) or is_broken(above, run),
                anchors=self._anchors[run],
            )
            for above, run in zip([None, *runs], runs, strict=False)
        ]

    def _code(self, runs: list[Run]) -> list[Line]:
        margin = min(run.left for run in runs)
        lines = []
        for above, run in zip([None, *runs], runs, strict=False):
            width = max(1.0, (run.right - run.left) / len(run.text))
            indent = Traced.standing_for(" " * min(200, round((run.left - margin) / width)))
            lines += [Traced.standing_for("")] * bool(above and self._opens(above, run))
            lines.append(Traced.join([indent, self._written[run]]))
        return preformatted(lines)


def _run_before(box: Box, runs: Grid[Run], page: Box) -> Run | None:
    """The nearest run that is beside the top of `box`, or else above it."""
    level = box.top + min(box.height / 2, 8)
    for reach in (40, 200, page.height):
        if near := runs.at(Box(box.left - reach, level - reach, box.right + reach, level)):
            return min(near, key=lambda run: (round(-run.y), abs(run.left - box.left)))
    return None


def _start(part: Part) -> int:
    if isinstance(part, Line):
        return part.text.extent()[0]
    return next(_start(line) for row in part.rows for cell in row for line in cell.lines)
