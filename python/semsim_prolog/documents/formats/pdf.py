"""A PDF's text layer. Paragraphs, headings and notes are told from positions and type."""

import re
import threading
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median

import pypdfium2 as pdfium

from semsim_prolog.documents.extract import (
    BULLET,
    Cell,
    Extract,
    Line,
    Part,
    Table,
    Transcript,
    write_gap,
)
from semsim_prolog.documents.formats.furniture import EDGE_LINES, PAGE_NUMBER, running_lines
from semsim_prolog.documents.formats.pdf_page import Page, Run
from semsim_prolog.documents.formats.pdf_tables import with_tables
from semsim_prolog.documents.formats.text import preformatted
from semsim_prolog.documents.limits import MAX_PAGES, Allowance, too_large
from semsim_prolog.documents.paragraphs import surely_wraps
from semsim_prolog.documents.traced import Traced
from semsim_prolog.errors import InputError

# PDFium may be used by only one thread at a time.
_PDFIUM = threading.Lock()
_LOCKED = (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)
_NOTE = re.compile(r"[\d¹²³⁰⁴-⁹]{1,3} ?(?=[A-Z“\"])")
_UNMAPPED = re.compile("[\ufffd\ue000-\uefff\x00-\x08]")
# The share of a page's height, at its top and bottom, that is outside the text.
_MARGIN = 0.08


def read_pdf(name: str, content: bytes) -> Extract:
    pages, count = _pages(name, content)
    scanned = [n for n, page in pages.items() if page.pictured > 0.3 and _letters(page) < 100]
    garbled = [n for n, page in pages.items() if _is_garbled(page)]
    damaged = [number for number in range(1, count + 1) if number not in pages]
    readable = [page for n, page in pages.items() if page.runs and n not in garbled]
    if not readable or len(scanned) == count:
        if garbled or damaged:
            raise InputError(f"{name} is damaged: its text cannot be extracted.")
        if any(page.pictured for page in pages.values()):
            raise InputError(f"{name} is scanned: it has no text layer. Run OCR on it first.")
        return Extract("", [])
    layout = _Layout(name, readable)
    gaps = [write_gap(layout.transcript, "a scanned page", b"%d" % n) for n in scanned]
    gaps += [write_gap(layout.transcript, "a damaged page", b"%d" % n) for n in garbled + damaged]
    return Extract(layout.transcript.text, [*layout.parts, *gaps], layout.page_starts)


def _pages(name: str, content: bytes) -> tuple[dict[int, Page], int]:
    allowance = Allowance(name)
    pages = {}
    with _PDFIUM:
        try:
            document = pdfium.PdfDocument(content)
        except pdfium.PdfiumError as error:
            if error.err_code in _LOCKED:
                raise InputError(f"{name} is encrypted. Save a copy with no password.") from error
            raise InputError(f"{name} is damaged, and cannot be read as a PDF file.") from error
        with document:
            if len(document) > MAX_PAGES:
                raise too_large(name, f"{MAX_PAGES:,} pages")
            for number in range(1, len(document) + 1):
                try:
                    page = document[number - 1]
                    pages[number] = Page(page, number, allowance)
                    page.close()
                except pdfium.PdfiumError:
                    continue
            return pages, len(document)


def _letters(page: Page) -> int:
    return sum(len(run.text) for run in page.runs)


def _is_garbled(page: Page) -> bool:
    return sum(len(_UNMAPPED.findall(run.text)) for run in page.runs) > _letters(page) / 4


@dataclass(frozen=True, slots=True)
class _Body:
    """The type of the ordinary text. `pitch` is the step between its lines, over their size."""

    size: float
    bold: bool
    typewriter: bool
    pitch: float

    @classmethod
    def of(cls, runs: list[Run]) -> "_Body":
        looks: Counter[tuple[float, bool, bool]] = Counter()
        for run in runs:
            looks[round(run.size, 1), run.bold, run.typewriter] += len(run.text)
        steps = [
            ((below.y - run.y) / run.size, surely_wraps(run.text, below.text))
            for run, below in pairwise(runs)
            if run.page == below.page and 0.8 < (below.y - run.y) / run.size < 3
        ]
        wrapped = [step for step, wraps in steps if wraps]
        pitch = median(wrapped) if wrapped else min([1.4, *(step for step, _ in steps)])
        return cls(*looks.most_common(1)[0][0], pitch)


class _Layout:
    def __init__(self, name: str, pages: list[Page]) -> None:
        self.transcript = Transcript(name)
        self.parts: list[Part] = []
        self._body = _Body.of([run for page in pages for run in page.runs])
        self._middle = median((page.left + page.right) / 2 for page in pages)
        bodies = self._without_furniture(pages)
        notes = [self._take_notes(runs) for runs in bodies]
        self._sizes = sorted({round(run.size) for runs in bodies for run in runs}, reverse=True)

        self.page_starts: list[int] = []
        self._written: dict[Run, Traced] = {}
        for runs in map(list.__add__, bodies, notes):
            for above, run in zip([None, *runs], runs, strict=False):
                self.page_starts += [self.transcript.size] * (run.page - len(self.page_starts))
                before = "\n\n" if above is None or self._opens(above, run) else "\n"
                text = run.text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
                self._written[run] = self.transcript.write(text, before + "• " * run.bulleted)

        items = with_tables([run for runs in bodies for run in runs], self._body.pitch)
        for _, group in groupby(items, type):
            found = list(group)
            self.parts += self._lines([item for item in found if isinstance(item, Run)])
            for rows in (item for item in found if isinstance(item, list)):
                cells = [[Cell(self._cell_lines(cell)) for cell in row] for row in rows]
                is_head = all(run.bold for cell in rows[0] for run in cell)
                self.parts.append(Table(cells, marked_head_rows=int(is_head)))
        for run in (run for runs in notes for run in runs):
            mark = _NOTE.match(run.text)
            note = self._written[run][mark.end() if mark else 0 :]
            self.parts.append(Line(note, opens=bool(mark), footnote="note"))

    def _without_furniture(self, pages: list[Page]) -> list[list[Run]]:
        rows = [
            [
                list(row)
                for _, row in groupby(sorted(page.runs, key=lambda r: r.y), lambda r: round(r.y))
            ]
            for page in pages
        ]
        furniture: set[Run] = set()
        for edges in (rows, [page[::-1] for page in rows]):
            texts = [
                [
                    " ".join(run.text for run in sorted(row, key=lambda r: r.left))
                    for row in page[:EDGE_LINES]
                ]
                for page in edges
            ]
            for page, edge, count in zip(pages, edges, running_lines(texts), strict=True):
                # Running lines stand apart from the text, which may repeat itself too.
                while count and not self._stands_apart(edge, count):
                    count -= 1
                count = count or self._stands_apart(edge, 1) * self._is_in_margin(page, edge[0])
                furniture.update(run for row in edge[:count] for run in row)
        return [[run for run in page.runs if run not in furniture] for page in pages]

    def _stands_apart(self, rows: list[list[Run]], count: int) -> bool:
        if count >= len(rows):
            return False
        outer, inner = rows[count - 1][0], rows[count][0]
        is_smaller = outer.size < 0.92 * inner.size
        return is_smaller or abs(outer.y - inner.y) > 1.2 * self._body.pitch * self._body.size

    def _is_in_margin(self, page: Page, row: list[Run]) -> bool:
        """A lone page number, or small type at the very edge, need not be repeated."""
        edge = min(row[0].y - page.top, page.bottom - row[0].y) / max(1, page.bottom - page.top)
        number = PAGE_NUMBER.fullmatch(" ".join(run.text for run in row))
        if number and int(number[1]) == row[0].page:
            return edge < 2 * _MARGIN
        is_small = all(run.size < 0.92 * self._body.size for run in row)
        return edge < _MARGIN and is_small and not _NOTE.match(row[0].text)

    def _take_notes(self, runs: list[Run]) -> list[Run]:
        """Footnotes end a page, and start with a raised number, or with a number in small type."""
        small = len(runs)
        while small and runs[small - 1].size < 0.92 * self._body.size:
            small -= 1
        starts = (
            index
            for index, run in enumerate(runs)
            if index and _NOTE.match(run.text) and (index >= small or not run.text[0].isdecimal())
        )
        start = next(starts, len(runs))
        notes, runs[start:] = runs[start:], []
        return notes

    def _opens(self, above: Run, run: Run) -> bool:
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
            column=run.left > self._middle,
        )
        if run.size > 1.12 * self._body.size and len(run.text) < 150:
            line.heading_level = 1 + self._sizes.index(round(run.size))
        elif above and abs(above.y - run.y) < half and above.page == run.page:
            line.first_word = 1000
        return line

    def _cell_lines(self, runs: list[Run]) -> list[Line]:
        return [
            Line(self._written[run], opens=above is None or self._opens(above, run))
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
