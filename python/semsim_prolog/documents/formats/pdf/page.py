"""All that a viewer shows on one page of a PDF: runs of words, and figures."""

import re
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass
from typing import Any

import pypdfium2.raw as raw

from semsim_prolog.documents.extract import Gap
from semsim_prolog.documents.formats.pdf.annotations import Annotations, Field
from semsim_prolog.documents.formats.pdf.characters import Characters, writing_frame
from semsim_prolog.documents.formats.pdf.figures import DRAWING, PICTURE, Figures
from semsim_prolog.documents.formats.pdf.geometry import Box, Figure, Frame, Grid, Run
from semsim_prolog.documents.formats.pdf.paint import Painting, Shape, lightness
from semsim_prolog.documents.formats.pdf.placing import typed_in, with_drop_caps, with_fields
from semsim_prolog.documents.formats.pdf.rules import Rules
from semsim_prolog.documents.formats.pdf.runs import runs_of
from semsim_prolog.documents.formats.pdf.visibility import Visibility, fills_page, pixels
from semsim_prolog.documents.formats.pdf.words import Lettering
from semsim_prolog.documents.formats.symbol_fonts import UNKNOWN
from semsim_prolog.documents.limits import Allowance

SCANNED, DAMAGED = "a scanned page", "a damaged page"
_FEWEST_LETTERS = 100


@dataclass(slots=True)
class Page:
    """`runs` are in reading order. `turned` has the lines that are at an angle to them."""

    number: int
    bounds: Box
    runs: list[Run]
    turned: list[Run]
    figures: list[Figure]
    rules: Rules

    @classmethod
    def damaged(cls, number: int, content: bytes) -> "Page":
        bounds = Box(0, 0, 1, 1)
        figure = Figure(bounds, Gap.of(DAMAGED, content))
        return cls(number, bounds, [], [], [figure], Rules([], [], bounds))


def read_page(document: Any, number: int, allowance: Allowance) -> Page:
    reader = _Reader(document, number, allowance)
    return Page(number, reader.bounds, reader.runs, reader.turned, reader.figures, reader.rules)


class _Reader:
    def __init__(self, document: Any, number: int, allowance: Allowance) -> None:
        self.number, self._allowance = number, allowance
        self.figures: list[Figure] = []
        self._before: dict[Run, Run | None] = {}
        with closing(document[number - 1]) as page:
            layer = page.get_textpage()
            self._frame: Frame = writing_frame(layer)
            self.bounds = self._frame.box(*page.get_bbox())
            marks = Annotations(page, self._frame)
            self.figures += marks.figures
            painting = Painting(page, self._frame)
            lettering = self._lettering(layer, painting)
            visibility = Visibility(painting, self.bounds, marks.covers)
            lettering.remove_hidden(page, visibility)
            shapes, fields = painting.shapes, marks.fields
            if marks.covers:
                shapes, fields = self._with_overlay(document, page, shapes, fields)
            words = self._words(lettering, shapes, marks)
            letters = sum(len(word.text) for word in words)
            if sum(word.text.count(UNKNOWN) for word in words) > max(letters / 4, 8):
                self.figures = [Figure(self.bounds, Gap.of(DAMAGED, pixels(page).tobytes()))]
                words = []
        figures = Figures(shapes, words, self.bounds)
        is_scan = visibility.has_recognised_text or letters < _FEWEST_LETTERS
        for box, gap in figures.found:
            is_page = is_scan and gap.reason == PICTURE and fills_page(box, self.bounds)
            self.figures.append(Figure(box, gap._replace(reason=SCANNED) if is_page else gap))
        taken = Grid(self.bounds, ((field.box, field) for field in fields))
        ticks = [tick for tick in figures.ticks if not taken.at(tick.box)]
        words, values = typed_in(with_drop_caps(words, self.bounds), self.bounds)
        fields = [*fields, *values, *ticks]
        self.rules = Rules(shapes, words, self.bounds)
        words, self.turned = self._with_turned_cells(words)
        self.runs = runs_of(with_fields(words, fields, self.bounds, number), self.rules)

    def _with_turned_cells(self, words: list[Run]) -> tuple[list[Run], list[Run]]:
        """A table's heads may be turned. Gives the other turned lines too."""
        after, apart = defaultdict(list), []
        known = {None, *words}
        for line, before in self._before.items():
            cell = self.rules.cell(line)
            if before in known and cell and cell[1] and cell[0].width < 8 * line.size:
                after[before].append(line)
            else:
                apart.append(line)
        return [*after[None], *(w for word in words for w in (word, *after.get(word, ())))], apart

    def _lettering(self, layer: Any, painting: Painting) -> Lettering:
        self._allowance.spend(layer.get_text_range())
        return Lettering(Characters(layer, self._frame, painting), self.number, painting)

    def _words(self, lettering: Lettering, shapes: list[Shape], marks: Annotations) -> list[Run]:
        lines = [shape.box for shape in shapes if _may_strike(shape)]
        lines += [_line_through(area) for area in marks.strikes]
        for line in lettering.remove_struck(lines, self.bounds):
            self.figures.append(Figure(line, Gap.of(DRAWING, b"%d" % line.width)))
        lettering.add_links(marks.links, self.bounds)
        self._add_rest(lettering)
        return lettering.words()

    def _add_rest(self, lettering: Lettering) -> None:
        self.figures += lettering.unknown()
        for box, line, before in lettering.turned():
            self._before[line] = before
            line.left, line.right, line.y = box.left, box.right, box.bottom

    def _with_overlay(
        self, document: Any, page: Any, shapes: list[Shape], fields: list[Field]
    ) -> tuple[list[Shape], list[Field]]:
        """Adds what the annotations draw. Flattening puts all of it in one last object."""
        if raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY) != raw.FLATTEN_SUCCESS:
            return shapes, fields
        with closing(document[self.number - 1]) as flat:
            for _ in range(raw.FPDFPage_CountObjects(flat) - 1):
                raw.FPDFPage_RemoveObject(flat, item := raw.FPDFPage_GetObject(flat, 0))
                raw.FPDFPageObj_Destroy(item)
            overlay = Painting(flat, self._frame)
            lettering = self._lettering(flat.get_textpage(), overlay)
            self._add_rest(lettering)
            words = lettering.words()
        places = Grid(self.bounds, ((field.box, field) for field in fields))
        shown: dict[Field, list[str]] = {field: [] for field in fields}
        loose = []
        for word in words:
            x, y = word.left + 1, word.box.middle[1]
            if inside := places.at(Box(x, y, x, y)):
                shown[inside[-1]].append(word.text)
            else:
                loose.append(word)
        fields = [self._as_shown(field, " ".join(texts)) for field, texts in shown.items()]
        drawn = [s for s in overlay.shapes if not (s.is_square and places.at(s.box)) or s.picture]
        return shapes + drawn, fields + _notes(loose)

    def _as_shown(self, field: Field, shown: str) -> Field:
        """A field may format its value, as "$900.00", or have room for only a part of it."""
        value, seen = (re.sub(r"[\W_]", "", text) for text in (field.value, shown))
        if value == seen and len(shown.split()) > len(field.value.split()):
            return field
        if shown and (not value or re.fullmatch(f"{re.escape(value)}(?:00)?", seen)):
            return field._replace(value=shown)
        if seen and (seen not in value or seen.isdigit()):
            gap = Gap.of("a field that shows another value than it holds", shown.encode())
            self.figures.append(Figure(field.box, gap))
        return field


def _may_strike(shape: Shape) -> bool:
    shade = shape.stroke or shape.fill
    is_level = shape.is_rule and shape.box.width > max(2, 2 * shape.box.height)
    return is_level and shade is not None and lightness(shade) < 0.85


def _line_through(area: Box) -> Box:
    y = area.top + 0.53 * area.height
    return area._replace(top=y, bottom=y)


def _notes(words: list[Run]) -> list[Field]:
    """The text of annotations, with the lines of each joined."""
    notes: list[Field] = []
    for run in runs_of(words):
        if notes and notes[-1].box.grown(0, run.size / 2).meets(run.box):
            box, text = notes.pop()
            notes.append(Field(Box.union([box, run.box]), f"{text} {run.text}"))
        else:
            notes.append(Field(run.box, run.text))
    return notes
