"""A file or a string that is all records, as a document."""

import re
from collections.abc import Sequence

from semsim_prolog.documents.data.delimited import (
    delimited_rows,
    dialect_of,
    unmistakable_dialect,
)
from semsim_prolog.documents.data.json_sets import Shaper
from semsim_prolog.documents.data.json_syntax import (
    OPENING,
    Branch,
    DamageError,
    Node,
    Parser,
    check_count,
)
from semsim_prolog.documents.data.numbers import settle_decimals
from semsim_prolog.documents.data.prose import prose_sentences
from semsim_prolog.documents.data.sheets import Sheets
from semsim_prolog.documents.document import Document, Format, Origin, Sentence
from semsim_prolog.documents.limits import MAX_MARKUP_BYTES, check_bytes
from semsim_prolog.documents.records import RecordSet
from semsim_prolog.errors import InputError
from semsim_prolog.tables.delimited import Dialect

_NEXT_VALUE = re.compile(r"\s*+,?\s*+(?=\{\s*[\"'}]|\[\s*[\"'{\[])")
_FENCE = re.compile(r"\s*+```(?:jsonl?|python)?\s++", re.IGNORECASE)
_FENCED_CSV = re.compile(r"\s*+```\w*+\s*?\n(.*)```\s*+", re.DOTALL)
_ROWS = re.compile(r"\[\s*+\[\s*+[\"'\[]")
_BLANK = re.compile(r"[\s\ufeff]*+")


def read_records(name: str | None, text: str, format: Format | None) -> Document | None:
    """With no `format`, None unless the text is plainly JSON or CSV."""
    label = name or "The text"
    if format not in (None, "json", "table"):
        return None
    check_bytes(label, len(text), MAX_MARKUP_BYTES, "of text")
    origin = Origin(name, text, None, ())
    if values := _whole_json(label, text, is_declared=format == "json"):
        return records_document(origin, "json", json_records(origin, values))
    fenced = _FENCED_CSV.fullmatch(text) if format else None
    start, end = fenced.span(1) if fenced else (0, len(text))
    dialect = dialect_of(label, text[start:end]) if format else unmistakable_dialect(text)
    if dialect is None:
        return None
    return records_document(origin, "table", *csv_records(label, origin, dialect, start, end))


def _whole_json(name: str, text: str, *, is_declared: bool) -> list[Node]:
    fence = _FENCE.match(text)
    start = _after_blanks(text, fence.end() if fence else 0)
    is_plain = is_declared or bool(OPENING.match(text, start))
    if start == len(text) or not (is_plain or _ROWS.match(text, start)):
        return []
    check_count(name, text)
    try:
        values, end = json_values(Parser(name), text, start)
        end = _after_blanks(text, end)
        if text[end:].rstrip() == "```" * bool(fence):
            return values
        if is_declared or text.startswith((",", "}", "]", "{"), end):
            raise DamageError(end, f"{text[end : end + 20].splitlines()[0]!r} follows its end")
    except DamageError as error:
        is_all = not fence or text.find("```", start) in (-1, len(text.rstrip()) - 3)
        if is_declared or (is_plain and is_all) or error.is_too_deep:
            raise damaged(name, text, error) from None
    return []


def _after_blanks(text: str, at: int) -> int:
    blank = _BLANK.match(text, at)
    return blank.end() if blank else at


def json_values(parser: Parser, text: str, at: int) -> tuple[list[Node], int]:
    """The values that follow one another, as in JSON Lines, and their end."""
    values: list[Node] = []
    while True:
        try:
            value, at = parser.parse(text, at)
        except DamageError as error:
            # A line that was cut short swallows the next, and the damage shows only after that.
            if values and text.find("\n", at, error.at) >= 0:
                line = text.count("\n", 0, at) + 1
                error.args = (f"{error}, in the record that starts on line {line}",)
            raise
        values.append(value)
        if not (between := _NEXT_VALUE.match(text, at)):
            return values, at
        at = between.end()


def json_records(origin: Origin, values: Sequence[Node]) -> list[RecordSet]:
    """Several values are read as one array."""
    shaper = Shaper(origin)
    array = Branch(None, list(values), values[0].start, values[-1].end)
    shaper.add_root(values[0] if len(values) == 1 else array)
    return shaper.finish()


def damaged(name: str, text: str, error: DamageError) -> InputError:
    line, column = text.count("\n", 0, error.at) + 1, error.at - text.rfind("\n", 0, error.at)
    return InputError(f"{name}, line {line}, column {column}: cannot read the JSON: {error}.")


def csv_records(
    name: str, origin: Origin, dialect: Dialect, start: int, end: int
) -> tuple[list[RecordSet], list[Sentence], list[str]]:
    """The records in a part of the text, the titles and notes around them, and warnings."""
    sheets = Sheets(name, origin)
    sheets.add("", delimited_rows(name, origin.text[start:end], dialect, start))
    sets = sheets.finish()
    for table in sets:
        if table.is_table:
            settle_decimals(table, dialect.delimiter)
    more = f" So have {len(sheets.overlong) - 1:,} more rows." * (len(sheets.overlong) > 1)
    warnings = [
        f"{name}, row {number} has more cells than the heads, so nothing is proved from it.{more} "
        f"Put quotes around any cell that contains {dialect.delimiter!r}."
        for number in sheets.overlong[:1]
    ]
    return sets, sheets.sentences, warnings


def records_document(
    origin: Origin,
    format: Format,
    sets: Sequence[RecordSet],
    others: Sequence[Sentence] = (),
    warnings: Sequence[str] = (),
) -> Document:
    """`others` are the titles, notes and unread parts around the records."""
    contents = sorted([*prose_sentences(sets), *others], key=lambda each: each.own.extent())
    blocks = tuple(dict.fromkeys(each.block for each in contents))
    return Document(
        origin.file, format, origin.text, blocks, tuple(contents), (*warnings,), (*sets,)
    )
