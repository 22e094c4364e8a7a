"""Finding a table's header, which may be under a title or missing."""

import re
from collections.abc import Sequence
from statistics import median

from semsim_prolog.tables.row import Row

# A header is looked for in this many rows from the top.
_MAX_TITLE_ROWS = 20

_HEADING_WORDS = frozenset(
    """
    a b s t q id key no number name label gold score similarity relatedness grade mark rating
    text texts sentence sentences sent question questions answer answers reference references
    response candidate premise hypothesis source target left right first second expected actual
    original paraphrase title summary description requirement requirements ticket tickets subject
    body statement comment comments note notes student model correct pair column col string
    """.split()  # noqa: SIM905
)
_NUMBER = re.compile(r"[-+−]?(\d+([.,]\d+)*|[.,]\d+)([eE][-+]?\d+)?\s*%?")
MISSING_VALUES = frozenset(("", "-", "?", "na", "n/a", "#n/a", "nan", "none", "null"))


def name_words(name: str) -> tuple[str, ...]:
    """The words of a column's name, so that `Sentence_1`, `sentence 1` and `sentence1` agree."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return tuple(re.findall(r"[^\W\d_]+|\d+", spaced.casefold()))


def name_key(name: str) -> str:
    return "".join(name_words(name)) or name.strip()


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell.strip()) is not None


def find_header(sample: Sequence[Row], named: Sequence[str] = ()) -> int | None:
    """The header's position among the first rows, given any column names that the user typed.

    None when in doubt: a header read as data adds an odd row, but data read as a header is lost.
    """
    top = sample[:_MAX_TITLE_ROWS]
    # `output.answer` may be a column, or be nested in the column `output`.
    wanted = [
        {name_key(name), name_key(re.split(r"[.\[]", name)[0])}
        for name in named
        if not name.isdecimal()
    ]
    for position, row in enumerate(top):
        keys = {name_key(cell[:200]) for cell in row.cells}
        if wanted and all(names & keys for names in wanted):
            return position

    usual = median(len(_filled(row)) for row in sample[len(sample) // 2 :]) if sample else 0
    guess, widest_above = None, 0
    for position, row in enumerate(top):
        cells = _filled(row)
        headings = sum(map(_is_heading, cells))
        fills_the_table = len(cells) >= min(usual, 2) and len(cells) > usual / 2
        # A title can be as wide as the table, when it has a comma in it.
        under_titles = len(cells) > widest_above or (position <= 3 and headings == len(cells) > 1)
        if fills_the_table and under_titles:
            if headings > len(cells) / 2 and all(map(_is_label, cells)):
                return position
            if guess is None and _stands_out(row, sample[position + 1 :]):
                guess = position
        widest_above = max(widest_above, len(cells))
    return guess


def _filled(row: Row) -> list[str]:
    return [cell.strip() for cell in row.cells if cell.strip()]


def _is_label(cell: str) -> bool:
    if len(cell) > 60 or is_number(cell):
        return False
    words = len(cell.split())
    return words == 1 or (words <= 4 and not cell.endswith((".", "!", "?")))


def _is_heading(cell: str) -> bool:
    words = [word for word in name_words(cell[:60]) if not word.isdecimal()]
    return _is_label(cell) and bool(words) and all(word in _HEADING_WORDS for word in words)


def _stands_out(row: Row, below: Sequence[Row]) -> bool:
    """Whether the row has words above numbers, or only short names above sentences."""
    cells = _filled(row)
    if any(map(is_number, cells)):
        return False
    names_above_sentences = []
    for position, cell in enumerate(row.cells):
        column = [other.cells[position] for other in below if position < len(other.cells)]
        column = [value for value in column if value.strip().casefold() not in MISSING_VALUES]
        if not column or cell.strip().casefold() in MISSING_VALUES:
            continue
        if all(map(is_number, column)) and not any(map(str.isdigit, cell)):
            return True
        if median(len(value[:200].split()) for value in column) >= 3:
            names_above_sentences.append(_is_name(cell.strip()))
    return bool(names_above_sentences) and all(names_above_sentences)


def _is_name(cell: str) -> bool:
    if not _is_label(cell) or cell.endswith((".", "!", "?")):
        return False
    words = name_words(cell)
    return len(cell.split()) == 1 or (
        0 < len(words) <= 3 and (words[-1] in _HEADING_WORDS or words[-1].isdecimal())
    )
