"""A file or a string that is all records, as a document."""

import re
from collections.abc import Sequence

from semsim_prolog.documents.data.delimited import delimited_rows
from semsim_prolog.documents.data.json_sets import Shaper
from semsim_prolog.documents.data.json_syntax import Branch, DamageError, Node, Parser
from semsim_prolog.documents.data.numbers import settle_decimals
from semsim_prolog.documents.data.prose import prose_sentences
from semsim_prolog.documents.data.sheets import Sheets
from semsim_prolog.documents.document import Document, Format, Origin, Sentence
from semsim_prolog.documents.records import RecordSet
from semsim_prolog.errors import InputError
from semsim_prolog.tables.delimited import Dialect

_BETWEEN_VALUES = re.compile(r"\s*+,?\s*+")


def read_json(name: str | None, text: str) -> Document:
    """Several values, as in JSON Lines, are read as one array. Raises `DamageError`."""
    parser = Parser(name or "The text")
    values: list[Node] = []
    at = 0
    while at < len(text):
        value, at = parser.parse(text, at)
        values.append(value)
        between = _BETWEEN_VALUES.match(text, at)
        at = between.end() if between else at
    shaper = Shaper(Origin(name, text, None, ()))
    shaper.add_root(values[0] if len(values) == 1 else Branch(None, values, 0, len(text)))
    return records_document(name, "json", text, shaper.finish())


def damaged(name: str, text: str, error: DamageError) -> InputError:
    line, column = text.count("\n", 0, error.at) + 1, error.at - text.rfind("\n", 0, error.at)
    return InputError(f"{name}, line {line}, column {column}: cannot read the JSON: {error}.")


def read_csv(name: str | None, text: str, dialect: Dialect) -> Document:
    label = name or "The text"
    sheets = Sheets(label, Origin(name, text, None, ()))
    sheets.add("", delimited_rows(label, text, dialect))
    sets = sheets.finish()
    for table in sets:
        if table.is_table:
            settle_decimals(label, table, dialect.delimiter)
    return records_document(name, "table", text, sets, sheets.sentences)


def records_document(
    name: str | None,
    format: Format,
    text: str,
    sets: Sequence[RecordSet],
    others: Sequence[Sentence] = (),
) -> Document:
    """`others` are the titles, notes and unread parts around the records."""
    contents = sorted([*prose_sentences(sets), *others], key=lambda each: each.own.extent())
    blocks = tuple(dict.fromkeys(each.block for each in contents))
    return Document(name, format, text, blocks, tuple(contents), (), tuple(sets))
