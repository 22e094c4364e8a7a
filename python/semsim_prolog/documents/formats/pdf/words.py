"""The words that a viewer shows on a PDF's page, in the order in which they were drawn."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from semsim_prolog.documents.extract import SUPERSCRIPTS, Anchor, Gap
from semsim_prolog.documents.formats.pdf.characters import Characters
from semsim_prolog.documents.formats.pdf.geometry import Box, Figure, Frame, Grid, Run
from semsim_prolog.documents.formats.pdf.paint import Painting
from semsim_prolog.documents.formats.pdf.visibility import Visibility, uncovered, unseen
from semsim_prolog.documents.formats.symbol_fonts import UNKNOWN

_HYPHENS = str.maketrans("\x02\ufffe", "--")
_TYPEWRITER = re.compile("mono(?!type)|courier|consol|menlo|cmtt", re.IGNORECASE)
_DIGITS = re.compile(r"\d+")


class Lettering:
    """A page's words, each with the frame that it is measured in."""

    def __init__(self, characters: Characters, number: int, painting: Painting) -> None:
        self._number, self._frame, self._painting = number, characters.frame, painting
        self._looks: dict[bytes, tuple[int, float, bool, bool]] = {}
        self._measure(characters)

    def _measure(self, characters: Characters) -> None:
        self._characters = characters
        self._words = {span: self._word(span) for span in characters.words()}

    def _look(self, index: int) -> tuple[int, float, bool, bool]:
        """The angle and the size, and whether the font is bold and of fixed width."""
        characters = self._characters
        if (look := self._looks.get(address := bytes(characters.drawer(index)))) is None:
            font = characters.font(index)
            style = "bold" in font.lower(), _TYPEWRITER.search(font) is not None
            look = self._looks[address] = characters.angle(index), characters.size(index), *style
        return look

    def _word(self, span: range) -> tuple[Frame, Run]:
        characters, first, last = self._characters, span[0], span[-1]
        angle, size, is_bold, is_typewriter = self._look(first)
        frame = self._frame if angle == self._frame.degrees else Frame(angle)
        left, y = characters.origin(first, frame)
        if frame is self._frame:
            left, right = characters.boxes.item(first, 0), characters.boxes.item(last, 2)
        else:
            right = characters.origin(last, frame)[0] + size / 2
        text = characters.text[first : last + 1].translate(_HYPHENS)
        if _DIGITS.search(text) and len(set(characters.boxes[first : last + 1, 3].tolist())) > 1:
            baselines = [characters.origin(index, frame)[1] for index in span]
            if baselines[-1] - y > 0.2 * size and characters.size(last) > size:
                y, size = baselines[-1], characters.size(last)
            text = "".join(
                character.translate(SUPERSCRIPTS) if y - baseline > 0.2 * size else character
                for character, baseline in zip(text, baselines, strict=True)
            )
        if not text.isascii():
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        word = Run(text, self._number, left, right, y, size, right - left, is_bold, is_typewriter)
        word.spaced = characters.text[first - 1].isspace() and characters.is_drawn(first - 1)
        return frame, word

    def _place(self, frame: Frame, word: Run) -> Box:
        """The word's bounds in the page's frame."""
        if frame is self._frame:
            return word.box
        box = word.box
        corners = (frame.point(x, y) for x in (box.left, box.right) for y in (box.top, box.bottom))
        return Box.around(self._frame.point(*corner) for corner in corners)

    def _remove(self, indices: set[int]) -> None:
        """The words on either side take up the room, so that the line stays whole."""
        if not indices:
            return
        words: dict[range, tuple[Frame, Run]] = {}
        kept: Run | None = None
        removed: Run | None = None
        for span, whole in self._words.items():
            is_cut = not indices.isdisjoint(span)
            for is_removed, group in groupby(span, indices.__contains__):
                found = list(group)
                part = range(found[0], found[-1] + 1)
                frame, word = self._word(part) if is_cut else whole
                if removed and _follows(removed, word):
                    word.left, word.spaced = removed.left, removed.spaced
                elif removed and kept and _follows(kept, removed) and word.y > kept.y + 2:
                    kept.right = removed.right
                if is_removed:
                    removed = word
                else:
                    words[part], kept, removed = (frame, word), word, None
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
                ink = visibility.ink(text)
                word.pasted = bytes(text) in self._painting.pasted
                word.faint = ink.lightness > 0.55
                if visibility.is_doubtful(ink, self._place(frame, word)):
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

    def turned(self) -> Iterator[tuple[Box, Run, Run | None]]:
        """The lines at an angle to the rest, each with its bounds and the level word before it."""
        lines: defaultdict[int, list[tuple[Box, Run, Run | None]]] = defaultdict(list)
        level = None
        for frame, word in self._words.values():
            if frame is self._frame:
                level = word
                continue
            found, box = lines[frame.degrees], self._place(frame, word)
            last = found[-1][1] if found else None
            gap = (word.left - last.right) / word.size if last else math.inf
            if last and abs(last.y - word.y) < word.size / 2 and -1 < gap < 1.5:
                last.add(word, " " * (word.spaced or gap > 0.45))
                last.right = word.right
                found[-1] = Box.union([found[-1][0], box]), last, found[-1][2]
            else:
                found.append((box, word, level))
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


def _follows(word: Run, other: Run) -> bool:
    return abs(other.y - word.y) < word.size / 2 and -1 < other.left - word.right < word.size
