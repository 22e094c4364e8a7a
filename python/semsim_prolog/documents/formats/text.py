"""Plain text, and the preformatted text of other formats."""

import re
from collections.abc import Sequence

from semsim_prolog.documents.extract import Extract, Line
from semsim_prolog.documents.formats.furniture import running_lines
from semsim_prolog.documents.traced import Traced

LINE_END = re.compile(r"\r\n?|\n")
_LINE = re.compile(r"([^\r\n\x85\u2028\u2029]*)(?:\r\n?|[\n\x85\u2028\u2029]|$)")
_QUOTED = re.compile(r"(?:> ?)+(?= [^\W\d]|$)")
_SYMBOL = re.compile(r"[={}<>|\\_$#\[\]]|\w\(|\w\.[a-z]| --?\w")


def read_plain(text: str) -> Extract:
    pages = [lines_of(Traced.at(page[0], page.start())) for page in re.finditer("[^\f]+", text)]
    pages = [page for page in pages if page]
    heads = running_lines([[line.text.text for line in page] for page in pages])
    feet = running_lines([[line.text.text for line in reversed(page)] for page in pages])
    lines: list[Line] = []
    for page, head, foot in zip(pages, heads, feet, strict=True):
        body = page[head : len(page) - foot] or page
        body[0].opens = not lines
        lines += body
    return Extract(text, lines)


def lines_of(text: Traced) -> list[Line]:
    """The lines that are not blank, without the `>` of quoted mail."""
    lines: list[Line] = []
    opens = True
    for match in _LINE.finditer(text.text):
        start, end = match.span(1)
        quoted = _QUOTED.match(text.text, start, end)
        line = text[quoted.end() if quoted else start : end]
        if filled := bool(line.text.strip()):
            lines.append(Line.measured(line, opens=opens))
        opens = not filled
    return lines


def preformatted(lines: Sequence[Traced], *, is_code: bool = False) -> list[Line]:
    """Code, unless it is only prose in a typewriter's letters, as a licence often is."""
    whole = Traced.join(lines, "\n")
    words = len(whole.text.split())
    if not is_code and words >= 8 and len(_SYMBOL.findall(whole.text)) < words / 12:
        return lines_of(whole)
    return [Line(line, code=True) for line in lines]
