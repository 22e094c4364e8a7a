"""Finding Markdown's text again in its source, since the parser gives only line numbers."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Sequence
from html import escape
from itertools import accumulate, groupby

from semsim_prolog.documents.extract import Line
from semsim_prolog.documents.formats.html.boxes import Piece
from semsim_prolog.documents.formats.html.links import Target
from semsim_prolog.documents.formats.html.reader import anchors_in, placed
from semsim_prolog.documents.formats.text import LINE_END
from semsim_prolog.documents.traced import Traced

# How much markup may lie between two pieces of text.
_REACH = 5000
_LINK_END = re.compile(r"\](?:\((?:[^()]|\([^()]*\))*+\)|\[[^\[\]]*\])?")


class Finder:
    """Finds pieces of text in the source, in order."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.position = 0
        self._end = len(source)
        self._line_starts = [0, *(end.end() for end in LINE_END.finditer(source)), len(source)]

    def enter(self, lines: Sequence[int]) -> None:
        """Look only from the first of these line numbers up to the second."""
        first, self._end = (self._line_starts[min(n, len(self._line_starts) - 1)] for n in lines)
        self.position = max(self.position, first)

    def rest(self) -> str:
        return self.source[self.position : self._end]

    def column(self, position: int) -> int:
        return position - self._line_starts[bisect_right(self._line_starts, position - 1) - 1]

    def write(self, text: str) -> Traced:
        start = self._find(text)
        if start >= 0:
            self.position = start + len(text)
            return Traced.at(text, start)
        pieces = re.findall(r"\w+|\W", text)
        if len(pieces) > 1:
            return Traced.join(
                Traced.standing_for(piece) if piece.isspace() else self.write(piece)
                for piece in pieces
            )
        return Traced.standing_for(text, self.position, self.position)

    def span(self, text: str) -> tuple[int, int]:
        """As `write`, for markup. It may be megabytes of an embedded picture."""
        start = self._find(text)
        if start < 0:
            return self.write(text).extent()
        self.position = start + len(text)
        return start, self.position

    def link_end(self) -> tuple[int, int]:
        """Move past the "](address)" that is next."""
        start = self._find("]")
        if start >= 0 and (match := _LINK_END.match(self.source, start, self._end)):
            self.position = match.end()
            return match.span()
        return self.position, self.position

    def _find(self, text: str) -> int:
        return self.source.find(
            text, self.position, min(self._end, self.position + len(text) + _REACH)
        )


class Fragment:
    """A paragraph as HTML, with a numbered comment before each token.

    What the HTML reader finds after a comment is given that token's place in the source.
    """

    def __init__(self, finder: Finder) -> None:
        self._finder = finder
        self._tokens: list[Traced | tuple[int, int]] = []
        self._soft_breaks: set[str] = set()
        self._placed: set[str] = set()
        self._markup: list[str] = []
        self._link: Target | None = None
        # The whole of it, as long as it has no markup but links. That is quicker to read.
        self.plain: list[Piece] | None = []

    @property
    def markup(self) -> str:
        return "".join(self._markup)

    def add_text(self, text: Traced) -> None:
        label = self._add(text, text.text.replace("&", "&amp;").replace("<", "&lt;"))
        if self.plain is not None:
            self.plain.append(Piece(text.text, label, self._link))

    def add_markup(self, markup: str, place: Traced | tuple[int, int]) -> None:
        self._add(place, markup)
        self.plain = None

    def set_link(self, address: str) -> None:
        """What is added next leads there, or nowhere if the address is empty."""
        self._link = ("link", address) if address else None
        markup = f'<a href="{escape(address)}">' if address else "</a>"
        self._add((self._finder.position,) * 2, markup)

    def add_break(self, *, soft: bool) -> None:
        label = self._add((self._finder.position,) * 2, "<br>")
        self._soft_breaks.update([label] * soft)
        if self.plain is not None:
            self.plain.append(Piece("\n", label, self._link))

    def paragraphs(self, pieces: Sequence[Piece], marker: str) -> list[Line]:
        text = self.verbatim(pieces)
        ends = accumulate(len(piece.text) for piece in pieces)
        soft = {end for end, p in zip(ends, pieces, strict=True) if p.after in self._soft_breaks}
        lines: list[Line] = []
        opens = True
        for row in re.finditer(r"(?m)^.*", text.text):
            if row[0].strip():
                line = Line.measured(text[row.start() : row.end()], opens=opens)
                line.marker, line.soft = "" if lines else marker, row.end() + 1 in soft
                line.right = self._finder.column(line.text.extent()[1])
                lines.append(line)
            opens = not row[0].strip() and (opens or not soft & {row.start(), row.end() + 1})
        if lines:
            lines[0].anchors = placed(anchors_in(pieces), text)
        return lines

    def verbatim(self, pieces: Sequence[Piece]) -> Traced:
        return Traced.join(
            self._traced("".join(piece.text for piece in run), label)
            for label, run in groupby(pieces, lambda piece: piece.after)
        )

    def stand_in(self, piece: Piece, words: str) -> Traced:
        return Traced.standing_for(words, *self._extent(piece.after))

    def _add(self, place: Traced | tuple[int, int], markup: str) -> str:
        label = str(len(self._tokens))
        self._tokens.append(place)
        self._markup.append(f"<!--{label}-->{markup}")
        return label

    def _token(self, label: str) -> Traced | tuple[int, int]:
        is_ours = label.isdecimal() and len(label) < 9 and int(label) < len(self._tokens)
        return self._tokens[int(label) if is_ours else 0]

    def _extent(self, label: str) -> tuple[int, int]:
        token = self._token(label)
        return token.extent() if isinstance(token, Traced) else token

    def _traced(self, text: str, label: str) -> Traced:
        """Text that is not the token's own, such as a field's value, is spread over its place."""
        token, (start, end) = self._token(label), self._extent(label)
        if label in self._placed:  # No two sentences share a place.
            return Traced.standing_for(text, end, end)
        self._placed.update([label] * bool(text.strip()))
        if isinstance(token, Traced) and len(token) == len(text):
            return Traced(text, token.starts, token.ends)
        cuts = array("i", (start + (end - start) * n // (len(text) or 1) for n in range(len(text))))
        return Traced(text, cuts, (cuts + array("i", [end]))[1:])
