"""Lines at the edges of pages that may be running heads and feet, and their page numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from semsim_prolog.documents.markers import roman

EDGE_LINES = 8
_LONGEST = 400
_PAGE_NUMBER = re.compile(
    r"(?P<label>\b(?:page|pg?\.)\W{0,3})?(?:[-–—\[(] ?)?(?<![\w$€£#])(?<!\d[.,/])"
    r"(?:(?P<digits>\d{1,4})|(?P<roman>(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})))"
    r"(?P<total> ?(?:of|/) ?\d{1,4}(?: pages)?)?(?![\w%]|[.,/]\d)(?: ?[-–—\])])?"
    r"(?P<after> ?\| ?p ?a ?g ?e\b)?",
    re.IGNORECASE,
)
_SEPARATORS = " \t|·•-–—/,"
_ROMAN = {roman(number): number for number in range(1, 40)}
_DIGITS = re.compile(r"\d+")
_SENTENCE = re.compile(r" [a-z]+ .*[.!?;:][\"”’)]?$")
# Unnumbered pages, such as a cover and the contents, may come before page 1.
_MOST_UNNUMBERED = 30


class EdgeLine(NamedTuple):
    """`pages` counts those that have it, apart from its page `number`."""

    number: slice | None
    pages: int
    # Another page has the same words there with other figures, so these are facts of the page.
    varies: bool
    is_sentence: bool

    def is_usual(self, page_count: int) -> bool:
        """Odd and even pages may differ, and a title page may have none."""
        if self.is_sentence:
            return self.pages >= max(3, page_count - 1) and not self.varies
        return self.pages >= max(2, 0.4 * page_count) and not self.varies


def edge_lines(edges: Sequence[Sequence[str]], numbers: Sequence[int]) -> list[list[EdgeLine]]:
    """What is known of the lines at one edge of each page. `numbers` are the pages' positions."""
    found = [
        [list(_numbers(line, page)) for line in lines]
        for lines, page in zip(edges, numbers, strict=True)
    ]
    pages_with: Counter[object] = Counter()
    for lines, on_page in zip(edges, found, strict=True):
        steps = [each for on_line in on_page for each in on_line]
        pages_with.update(
            {*map(_plain, lines), *(n.form for n in steps), *(n.style for n in steps)}
        )
    chosen = [
        [_chosen(line, on_line, pages_with) for line, on_line in zip(lines, on_page, strict=True)]
        for lines, on_page in zip(edges, found, strict=True)
    ]
    wordings = defaultdict(set)
    for page in chosen:
        for _, _, rest in page:
            wordings[_DIGITS.sub("0", rest)].add(rest)
    return [
        [
            EdgeLine(
                number,
                pages,
                varies=len(wordings[_DIGITS.sub("0", rest)]) > 1,
                is_sentence=_SENTENCE.search(rest[-100:]) is not None,
            )
            for number, pages, rest in page
        ]
        for page in chosen
    ]


def kept_parts(line: str, number: slice | None) -> list[slice]:
    """What is on either side of a line's page number, without the marks that set it off."""
    if number is None:
        return [slice(0, len(line))]
    before = len(line[: number.start].rstrip(_SEPARATORS))
    after = len(line) - len(line[number.stop :].lstrip(_SEPARATORS + "."))
    return [part for part in (slice(0, before), slice(after, len(line))) if line[part]]


class _Number(NamedTuple):
    place: slice
    # The line and the number's own look, each with the step from the page's position to it.
    form: tuple[str, int, str]
    style: tuple[bool, int] | None
    is_certain: bool


def _numbers(line: str, page: int) -> Iterator[_Number]:
    for match in _PAGE_NUMBER.finditer(line if len(line) < _LONGEST else ""):
        before, after = line[: match.start()], line[match.end() :]
        value = int(match["digits"]) if match["digits"] else _ROMAN.get(match["roman"], -1)
        is_labelled = bool(match["label"] or match["after"])
        is_outer = not before.strip(_SEPARATORS) or not after.strip(_SEPARATORS)
        is_apart = before[-1:] in "\t" and after[:1] in "\t"
        step = value - page
        if value > 0 and (is_labelled or is_apart or -_MOST_UNNUMBERED <= step <= 0):
            is_set_off = is_labelled or is_apart or (is_outer and bool(match["total"]))
            is_certain = is_set_off and (step == 0 or bool(is_labelled and match["total"]))
            form = _plain(before), step, _plain(after)
            style = (is_labelled, step) if is_set_off else None
            yield _Number(slice(*match.span()), form, style, is_certain)


def _chosen(
    line: str, numbers: list[_Number], pages_with: Counter[object]
) -> tuple[slice | None, int, str]:
    """The page number, the count of pages, and the rest. A page number keeps step with the page."""
    best, pages = None, pages_with[_plain(line)]
    for number in numbers:
        count = max(pages_with[number.form], pages_with[number.style] if number.style else 0)
        if count > pages or (count == pages and number.is_certain):
            best, pages = number.place, count
    return best, pages, _plain(" ".join(line[part] for part in kept_parts(line, best)))


def _plain(text: str) -> str:
    return " ".join(text.split())
