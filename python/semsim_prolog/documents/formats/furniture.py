"""Running heads, feet and page numbers."""

import re
from collections import Counter
from collections.abc import Sequence

EDGE_LINES = 3
PAGE_NUMBER = re.compile(
    r"[-–—\[ ]*(?:page )?(\d{1,4})(?: ?(?:of|/) ?\d{1,4})?[-–—\] ]*", re.IGNORECASE
)
_NUMBER = re.compile(r"\d{1,4}")


def running_lines(edges: Sequence[Sequence[str]]) -> list[int]:
    """How many lines at one edge of each page are no part of the text.

    Each page's lines are given from the edge inwards. A running line comes again on other pages,
    unchanged or with a number that keeps step with the page.
    """
    forms = [
        [_forms(line, page) for line in lines[:EDGE_LINES]] for page, lines in enumerate(edges)
    ]
    pages_with = Counter(form for page in forms for form in set().union(*page))
    # Odd and even pages may differ, and a title page may have none.
    enough = max(2, 0.4 * len(edges))
    counts = []
    for page in forms:
        running = [any(pages_with[form] >= enough for form in line) for line in page]
        counts.append([*running, False].index(False))
    return counts


def _forms(line: str, page: int) -> set[str]:
    line = " ".join(line[:300].split())
    return {line} | {
        f"{line[: number.start()]}\0{int(number[0]) - page}\0{line[number.end() :]}"
        for number in _NUMBER.finditer(line)
    }
