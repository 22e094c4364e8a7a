"""A list or an object in a table's cell, as JSON, Python or NumPy prints it."""

import ast
import json
import re
from contextlib import suppress

from semsim_prolog.runtime.nesting import nests_deeper_than
from semsim_prolog.tables.json_lines import MAX_JSON_DEPTH

# The end of an item, and the space before the next if no comma is between them.
_ITEM_END = re.compile(
    r"""('(?:[^'\\]|\\.)*+'?|"(?:[^"\\]|\\.)*+"?|[\]}]|None|nan)(\s++(?=['"\[{]|None|nan))?"""
)


def printed_value(cell: str) -> object:
    """None if the cell holds neither a list nor an object."""
    if cell.lstrip().startswith(("[", "{")):
        for parse in (json.loads, _python_value):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                value = parse(cell.strip())
                return None if nests_deeper_than(MAX_JSON_DEPTH, value) else value
    return None


def _python_value(text: str) -> object:
    """NumPy prints no commas, and Python would join the strings that it finds side by side."""

    def parted(end: re.Match[str]) -> str:
        return ("None" if end[1] == "nan" else end[1]) + "," * bool(end[2])

    return ast.literal_eval(_ITEM_END.sub(parted, text))
