"""The words that a viewer shows on a PDF's page, in the order in which they were drawn."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import pypdfium2.raw as raw

from semsim_prolog.documents.extract import SUPERSCRIPTS, Anchor, Gap
from semsim_prolog.documents.formats.docx_symbols import UNKNOWN
from semsim_prolog.documents.formats.pdf_characters import Characters
from semsim_prolog.documents.formats.pdf_geometry import Box, Figure, Frame, Grid, Run
from semsim_prolog.documents.formats.pdf_paint import Painting, colour, lightness
from semsim_prolog.documents.formats.pdf_visibility import Visibility, uncovered, unseen

_HYPHENS = str.maketrans("\x02\ufffe", "--")
_TYPEWRITER = re.compile("mono(?!type)|courier|consol|menlo|cmtt", re.IGNORECASE)
_DIGITS = re.compile(r"\d+")


class Lettering:
    """A page's words, each with the frame that it is measured in."""

    def __init__(self, characters: Characters, number: int, painting: Painting) -> None:
        self._number, self._frame, self._painting = number, characters.frame, painting
        self._measure(characters)

    def _measure(self, characters: Characters) -> None:
        self._characters = characters
        self._words = {span: self._word(span) for span in characters.words()}

    def _word(self, span: range) -> tuple[Frame, Run]:
        characters, first, last = self._characters, span[0], span[-1]
        angle, size, font = characters.angle(first), characters.size(first), characters.font(first)
        frame = self._frame if angle == self._frame.degrees else Frame(angle)
        left, y = characters.origin(first, frame)
        if frame is self._frame:
            left, right = characters.boxes.item(first, 0), characters.boxes.item(last, 2)
        else:
            right = characters.origin(last, frame)[0] + size / 2
        text = characters.text[first : last + 1].translate(_HYPHENS)
        if _DIGITS.search(text):
            baselines = [characters.origin(index, frame)[1] for index in span]
            if baselines[-1] - y > 0.2 * size and characters.size(last) > size:
                y, size = baselines[-1], characters.size(last)
            text = "".join(
                character.translate(SUPERSCRIPTS) if y - baseline > 0.2 * size else character
                for character, baseline in zip(text, baselines, strict=True)
            )
        if not text.isascii():
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        word = Run(text, self._number, left, right, y, size, right - left, "bold" in font.lower())
        word.typewriter = _TYPEWRITER.search(font) is not None
        word.spaced = characters.is_drawn(first - 1)
        return frame, word

    def _place(self, frame: Frame, word: Run) -> Box:
        """The word's bounds in the page's frame."""
        if frame is self._frame:
            return word.box
        box = word.box
        corners = (frame.point(x, y) for x in (box.left, box.right) for y in (box.top, box.bottom))
        return Box.around(self._frame.point(*corner) for corner in corners)

    def _remove(self, indices: set[int]) -> None:
        if not indices:
            return
        words = {}
        for span, word in self._words.items():
            if indices.isdisjoint(span):
                words[span] = word
                continue
            for is_removed, group in groupby(span, indices.__contains__):
                kept = list(group)
                if not is_removed:
                    part = range(kept[0], kept[-1] + 1)
                    words[part] = self._word(part)
        self._words = words

    def remove_hidden(self, page: Any, visibility: Visibility) -> None:
        if hidden := set(unseen(page, self._characters.layer, self._doubted(visibility))):
            characters, hidden = uncovered(page, self._characters, hidden, self._painting)
            self._measure(characters)
            self._doubted(visibility)
            self._remove(hidden)

    def _doubted(self, visibility: Visibility) -> list[int]:
        """Also notes how each word is painted."""
        doubted: list[int] = []
        for span, (frame, word) in self._words.items():
            if text := self._characters.drawer(span[0]):
                shade = colour(raw.FPDFPageObj_GetFillColor, text)
                word.pasted = bytes(text) in self._painting.pasted
                word.faint = lightness(shade) > 0.55
                if visibility.is_doubtful(text, self._place(frame, word), shade):
                    doubted += span
        return doubted

    def _level_words(self, bounds: Box) -> Grid[tuple[range, Run]]:
        level = ((span, w) for span, (frame, w) in self._words.items() if frame is self._frame)
        return Grid(bounds, ((word.box, (span, word)) for span, word in level))

    def _between(self, span: range, box: Box) -> list[int]:
        return [i for i in span if box.left <= self._characters.boxes[i, ::2].mean() <= box.right]

    def remove_struck(self, lines: Sequence[Box], bounds: Box) -> list[Box]:
        """Gives back the lines that cross words but go on beyond them, and so may mean more."""
        words = self._level_words(bounds) if lines else Grid(bounds, [])
        struck: set[int] = set()
        crossing = []
        for line in lines:
            y = line.middle[1]
            crossed = [
                (span, word)
                for span, word in words.at(line)
                if 0.14 < (word.y - y) / word.size < 0.55 and line.height < 0.25 * word.size
            ]
            if not crossed:
                continue
            size = crossed[0][1].size
            if line.width - sum(word.right - word.left + size for _, word in crossed) < 3 * size:
                struck.update(index for span, _ in crossed for index in self._between(span, line))
            else:
                crossing.append(line)
        self._remove(struck)
        return crossing

    def add_links(self, links: Sequence[tuple[Box, str]], bounds: Box) -> None:
        words = self._level_words(bounds) if links else Grid(bounds, [])
        for box, address in links:
            for span, word in words.at(box):
                if box.top <= word.box.middle[1] <= box.bottom and (on := self._between(span, box)):
                    end = min(on[-1] + 1 - span.start, len(word.text))
                    link = Anchor("link", min(on[0] - span.start, end - 1), end, address)
                    word.anchors = [*word.anchors, link]

    def words(self) -> list[Run]:
        return [word for frame, word in self._words.values() if frame is self._frame]

    def turned(self) -> Iterator[tuple[Box, Run]]:
        """The lines that are at an angle to the rest, each with its bounds."""
        lines: defaultdict[int, list[tuple[Box, Run]]] = defaultdict(list)
        for frame, word in self._words.values():
            if frame is self._frame:
                continue
            found, box = lines[frame.degrees], self._place(frame, word)
            last = found[-1][1] if found else None
            gap = (word.left - last.right) / word.size if last else math.inf
            if last and abs(last.y - word.y) < word.size / 2 and -1 < gap < 1.5:
                last.add(word, " " * (word.spaced or gap > 0.45))
                last.right = word.right
                found[-1] = Box.union([found[-1][0], box]), last
            else:
                found.append((box, word))
        return (line for found in lines.values() for line in found)

    def unknown(self) -> Iterator[Figure]:
        """Glyphs with no known meaning."""
        for span, (frame, word) in self._words.items():
            if UNKNOWN in word.text:
                glyphs = [
                    self._characters.glyph(i) for i in span if self._characters.text[i] == UNKNOWN
                ]
                gap = Gap.of("a symbol with no known meaning", repr(glyphs).encode())
                yield Figure(self._place(frame, word), gap)
