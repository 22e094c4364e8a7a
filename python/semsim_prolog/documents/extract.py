"""What a format's reader finds, before any of it is interpreted."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from semsim_prolog.documents.limits import Allowance
from semsim_prolog.documents.traced import Traced

BULLET = "•"
SUPERSCRIPTS = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")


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
    footnote: bool = False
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


Part = Line | Table


@dataclass(slots=True)
class Extract:
    text: str
    parts: Sequence[Part]
    warnings: list[str] = field(default_factory=list)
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


def write_paragraph(
    writer: Writer, text: str, marker: str = "", depth: int = 0, heading_level: int = 0
) -> list[Line]:
    """The lines of a paragraph of markup, in which a line break is one that the writer typed."""
    lines: list[Line] = []
    for typed in text.split("\n"):
        if typed.strip():
            before = "\n" if lines else f"\n\n{marker} " if marker else "\n\n"
            line = Line.measured(writer.write(" ".join(typed.split()), before), opens=not lines)
            line.marker = "" if lines else marker
            line.left, line.heading_level = 4 * depth, heading_level
            lines.append(line)
    return lines
