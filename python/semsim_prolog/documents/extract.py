"""What a format's reader finds, before any of it is interpreted."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal, NamedTuple, Protocol

from semsim_prolog.documents.limits import Allowance
from semsim_prolog.documents.traced import Traced

BULLET = "•"
TICKED, UNTICKED = "☒", "☐"
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
SUPERSCRIPTS = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")


class Anchor(NamedTuple):
    """Characters `start` to `end` link to the address `target`, or cite the note of that name."""

    kind: Literal["link", "note"]
    start: int
    end: int
    target: str


class Gap(NamedTuple):
    """Why a part was not read, as in "a picture", and the hash by which it is compared."""

    reason: str
    digest: str

    @classmethod
    def of(cls, reason: str, content: bytes) -> "Gap":
        return cls(reason, hashlib.sha256(content).hexdigest())


@dataclass(slots=True)
class Line:
    """A line, or a whole paragraph where the format has no line ends."""

    text: Traced
    # A gap or the markup shows that a paragraph starts here.
    opens: bool = True
    # A bullet or number that the markup gives, and that is not in `text`.
    marker: str = ""
    # The format would run this line into the next, as Markdown does.
    soft: bool = False
    heading_level: int = 0
    code: bool = False
    # The name of the footnote that it is in.
    footnote: str = ""
    # It is in a header or a footer.
    running: bool = False
    # `text` only stands in for something that was not read.
    gap: Gap | None = None
    anchors: Sequence[Anchor] = ()
    # The next three are in character widths. With no `right`, the line reaches the margin.
    left: float = 0
    right: float | None = None
    first_word: float = 0
    column: int = 0

    @classmethod
    def measured(cls, text: Traced, *, opens: bool) -> "Line":
        """A line whose characters are all of one width."""
        spaced = text.text.expandtabs().rstrip()
        return cls(
            text.strip(),
            opens,
            left=len(spaced) - len(spaced.lstrip()),
            right=len(spaced),
            first_word=len("".join(spaced.split(maxsplit=1)[:1])),
        )


@dataclass(slots=True, eq=False)
class Cell:
    lines: list[Line]


@dataclass(slots=True)
class Table:
    """A merged cell is the same object in each position that it covers."""

    rows: list[list[Cell]]
    marked_head_rows: int = 0
    # The markup shows that each row is a name with its values, the first row too.
    headless: bool = False


Part = Line | Table


@dataclass(slots=True)
class Extract:
    """Each distinct header and footer is among the `parts` once, without its page number."""

    text: str
    parts: Sequence[Part]
    page_starts: Sequence[int] = ()


class Writer(Protocol):
    def write(self, text: str, before: str = "") -> Traced:
        """Give `text` a position in the document's text, after the layout `before`."""


class Transcript:
    """The extracted text of a file that is not text itself."""

    def __init__(self, name: str) -> None:
        self._pieces: list[str] = []
        self._allowance = Allowance(name)
        self.size = 0

    def write(self, text: str, before: str = "") -> Traced:
        self._allowance.spend(text)
        before = before if self.size else before.lstrip()
        self._pieces += before, text
        self.size += len(before) + len(text)
        return Traced.at(text, self.size - len(text))

    @property
    def text(self) -> str:
        return "".join(self._pieces)


def lines_in(parts: Sequence[Part]) -> Iterator[Line]:
    """With those of a merged cell once."""
    for part in parts:
        if isinstance(part, Line):
            yield part
        else:
            cells = dict.fromkeys(cell for row in part.rows for cell in row)
            yield from (line for cell in cells for line in cell.lines)


def write_gap(writer: Writer, reason: str, content: bytes) -> Line:
    """A place in the extracted text for a part that cannot be read."""
    return Line(writer.write(f"[{reason}]", "\n\n"), gap=Gap.of(reason, content))


def write_paragraph(
    writer: Writer,
    text: str,
    marker: str = "",
    depth: int = 0,
    heading_level: int = 0,
    anchors: Sequence[Anchor] = (),
) -> list[Line]:
    """The lines of a paragraph of markup, in which a line break is one that the writer typed.

    The `anchors` index `text`. Those of the lines index the document's text.
    """
    lines: list[Line] = []
    for typed in re.finditer(r"\S(?:[^\n]*\S)?", text):
        before = "\n" if lines else f"\n\n{marker} " if marker else "\n\n"
        line = Line.measured(writer.write(" ".join(typed[0].split()), before), opens=not lines)
        line.marker = "" if lines else marker
        line.left, line.heading_level = 4 * depth, heading_level
        lines.append(line)
    if lines and anchors:
        lines[0].anchors = _placed(anchors, text, Traced.join(line.text for line in lines))
    return lines


def _placed(anchors: Sequence[Anchor], text: str, written: Traced) -> list[Anchor]:
    """An anchor with no characters, such as a note's mark, takes the one before it."""
    before = [0, *accumulate(not character.isspace() for character in text)]
    shown = [at for at, character in enumerate(written.text) if not character.isspace()]
    placed = []
    for kind, start, end, target in anchors:
        last = max(0, before[end] - 1)
        first = min(before[start], last)
        placed.append(Anchor(kind, *written[shown[first] : shown[last] + 1].extent(), target))
    return placed
