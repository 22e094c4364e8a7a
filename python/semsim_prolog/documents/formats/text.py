"""Plain text, and the preformatted text of other formats."""

import re
from collections.abc import Sequence
from itertools import repeat, takewhile

from semsim_prolog.documents.extract import Extract, Line
from semsim_prolog.documents.formats.furniture import EDGE_LINES, EdgeLine, edge_lines, kept_parts
from semsim_prolog.documents.traced import Traced

LINE_END = re.compile(r"\r\n?|\n")
_LINE = re.compile(r"([^\r\n\x85\u2028\u2029]*)(?:\r\n?|[\n\x85\u2028\u2029]|$)")
_WIDE_GAP = re.compile(" {2,}")
_QUOTED = re.compile(r"(?:> ?)+(?= [^\W\d]|$)")
_SYMBOL = re.compile(r"[={}<>|\\_$#\[\]]|\w\(|\w\.[a-z]| --?\w")


def read_plain(text: str) -> Extract:
    pages = [lines_of(Traced.at(page[0], page.start())) for page in re.finditer("[^\f]+", text)]
    pages = [page for page in pages if page]
    running = _take_running(pages) if len(pages) > 1 else []
    for page in filter(None, pages[1:]):
        page[0].opens = False
    return Extract(text, [*(line for page in pages for line in page), *running])


def _take_running(pages: list[list[Line]]) -> list[Line]:
    """The distinct heads and feet of pages that form feeds divide."""
    distinct: dict[str, Line] = {}
    for step in (1, -1):
        edges = [page[::step][: min(EDGE_LINES, len(page) - 1)] for page in pages]
        texts = [[_WIDE_GAP.sub(_as_tabs, line.text.text) for line in edge] for edge in edges]
        known = edge_lines(texts, range(1, len(pages) + 1))
        for page, edge, facts in zip(pages, edges, known, strict=True):
            verdicts = map(_is_running, edge, facts, repeat(len(pages)))
            count = len(list(takewhile(bool, verdicts)))
            page[:] = page[::step][count:][::step]
            for line, fact in list(zip(edge[:count], facts, strict=False))[::step]:
                parts = (line.text[part] for part in kept_parts(line.text.text, fact.number))
                if kept := Traced.join(parts, " "):
                    distinct.setdefault(" ".join(kept.text.split()), Line(kept, running=True))
    return list(distinct.values())


def _is_running(line: Line, facts: EdgeLine, page_count: int) -> bool:
    """A bare number on one page may be an amount that happens to equal the page's."""
    is_numbered = facts.number is not None and (facts.pages > 1 or not line.text.text.isdigit())
    return facts.is_usual(page_count) or (is_numbered and not facts.is_sentence)


def _as_tabs(gap: re.Match[str]) -> str:
    return "\t" * len(gap[0])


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
