"""Choosing a table's columns: the ones that the user names, or the ones that clearly hold text."""

from collections.abc import Collection
from statistics import mean

from semsim_prolog.errors import InputError
from semsim_prolog.tables.header import MISSING_VALUES, is_number, name_key, name_words
from semsim_prolog.tables.user_table import UserTable

_PAIR_NAMES = (
    ("a", "b"),
    *(
        (f"{stem}{first}", f"{stem}{second}")
        for stem in ("sentence", "sent", "s", "text", "question", "string")
        for first, second in ("12", "ab")
    ),
    ("premise", "hypothesis"),
    ("reference", "answer"),
    ("reference", "candidate"),
    ("reference", "response"),
    ("referenceanswer", "studentanswer"),
    ("expected", "actual"),
    ("left", "right"),
)
_SENTENCE_NAMES = ("sentence", "text", "requirement")
_MAX_LISTED = 30


def find_column(table: UserTable, wanted: str) -> int:
    """The position of the column with this name, in any case, or with this number, from 1."""
    if wanted in table.columns:
        return table.columns.index(wanted)
    alike = _positions(table, name_key(wanted))
    if len(alike) == 1:
        return alike[0]
    if wanted.isdecimal() and len(wanted) < 9 and 1 <= int(wanted) <= len(table.columns):
        return int(wanted) - 1
    problem = "has several columns like" if alike else "has no column"
    raise InputError(f"{table.name} {problem} {wanted!r}. {_listing(table)}")


def pair_columns(
    table: UserTable, a: str | None = None, b: str | None = None, *, exclude: Collection[int] = ()
) -> tuple[int, int]:
    """The positions of the two texts to compare."""
    first, second = (None if name is None else find_column(table, name) for name in (a, b))
    if first is not None and second is not None:
        return first, second
    if first is None and second is None:
        named = [
            (left[0], right[0])
            for names in _PAIR_NAMES
            for left, right in [[_positions(table, name) for name in names]]
            if len(left) == len(right) == 1 and not {*left, *right} & {*exclude}
        ]
        if len(named) == 1:
            # Columns called `left` and `right` may hold the ids of the texts beside them.
            has_ids = any(_is_id_or_number(table, position) for position in named[0])
            if has_ids and len(_text_columns(table, exclude, 2)) >= 2:
                raise _unclear_pair(table)
            return named[0]
    missing = [first, second].count(None)
    candidates = _text_columns(table, {*exclude, first, second}, missing)
    if len(candidates) == missing:
        return (
            candidates[0] if first is None else first,
            candidates[-1] if second is None else second,
        )
    if len(table.columns) == 1:
        remedy = (
            "If the pairs are on another sheet, name it with --sheet."
            if table.is_workbook
            else "Separate them with a comma, a semicolon or a tab."
        )
        raise InputError(
            f"{table.name} has only one column, and a pair needs two. {remedy} "
            "To compare the sentences of one list, use `match`."
        )
    raise _unclear_pair(table)


def _unclear_pair(table: UserTable) -> InputError:
    return InputError(
        f"Cannot tell which two columns of {table.name} to compare. "
        f"Choose them with --a and --b, by name or number. {_listing(table)}"
    )


def sentence_column(table: UserTable, column: str | None = None, option: str = "--column") -> int:
    """The position of the one column of sentences."""
    if column is not None:
        return find_column(table, column)
    named = [position for name in _SENTENCE_NAMES for position in _positions(table, name)]
    texts = _text_columns(table, (), 1)
    for candidates in (texts, [position for position in named if position in texts], named):
        if len(candidates) == 1:
            return candidates[0]
    raise InputError(
        f"Cannot tell which column of {table.name} holds the sentences. "
        f"Choose it with {option}, by name or number. {_listing(table)}"
    )


def _positions(table: UserTable, key: str) -> list[int]:
    return [position for position, name in enumerate(table.columns) if name_key(name) == key]


def _text_columns(table: UserTable, exclude: Collection[int | None], wanted: int) -> list[int]:
    """The columns of sentences. If fewer than `wanted`, those of phrases or words count too."""
    free = [
        position
        for position in range(len(table.columns))
        if position not in exclude and not _is_id_or_number(table, position)
    ]
    if len(free) == wanted:
        return free
    lengths = {position: _mean_words(table, position) for position in free}
    sentences = [position for position in free if lengths[position] > 2]
    if len(sentences) >= wanted:
        return sentences
    phrases = [position for position in free if lengths[position] > 1]
    if len(phrases) >= wanted:
        return phrases
    return [position for position in free if lengths[position] > 0.5]


def _is_id_or_number(table: UserTable, position: int) -> bool:
    name = table.columns[position]
    if name_key(name) in ("id", "key") or name_words(name)[-1:] == ("id",):
        return True
    cells = [cell.strip() for cell in _filled_cells(table, position)]
    values = [cell for cell in cells if cell.casefold() not in MISSING_VALUES]
    return bool(values) and all(map(_is_number_or_code, values))


def _is_number_or_code(cell: str) -> bool:
    """Such as 3.5, T1, REQ-007 or 2027-03-31."""
    return is_number(cell) or (len(cell.split()) == 1 and any(map(str.isdigit, cell)))


def _filled_cells(table: UserTable, position: int) -> list[str]:
    return [row.cells[position] for row in table.sample if row.cells[position].strip()]


def _mean_words(table: UserTable, position: int) -> float:
    counts = [
        0 if is_number(cell) else sum(any(map(str.isalpha, word)) for word in cell.split())
        for cell in _filled_cells(table, position)
    ]
    return mean(counts) if counts else 0


def _listing(table: UserTable) -> str:
    lines = ["Its columns are:" if table.has_header else "It has no header. Its columns are:"]
    for position, name in enumerate(table.columns[:_MAX_LISTED]):
        example = next((row.cells[position] for row in table.sample if row.cells[position]), "")
        example = example if len(example) <= 50 else f"{example[:47]}..."
        lines.append(f"  {position + 1}. {name[:50]!r}, such as {example!r}")
    if len(table.columns) > _MAX_LISTED:
        lines.append(f"  and {len(table.columns) - _MAX_LISTED:,} more")
    return "\n".join(lines)
