"""Blank strings in JSON, which are no data to its reader, but are not nothing to a program."""

import re
from collections import defaultdict
from collections.abc import Iterator

from semsim_prolog.documents import Document, Place
from semsim_prolog.documents.document import Origin
from semsim_prolog.tasks.diff.tables.cells import lone_entry
from semsim_prolog.tasks.diff.tables.entries import Entry, Shown

_BLANK = re.compile(r'"\s*"')
_STRING = r'"((?:[^"\\]++|\\.)*+)"'
_VALUE = re.compile(rf"{_STRING}(?:\s*+:\s*+(?:{_STRING})?)?", re.DOTALL)


def blank_entries(old: Document, new: Document) -> Iterator[Entry]:
    """One for each key under which a version has more blanks than the other."""
    found = _blanks(old), _blanks(new)
    for side, document in enumerate((old, new)):
        for key, places in found[side].items():
            if extra := places[len(found[1 - side].get(key, ())) :]:
                origin = Origin(document.file, document.text, None, ())
                yield lone_entry(side, Shown('""', extra, origin, extra[0].where))


def _blanks(document: Document) -> dict[str, list[Place]]:
    places = defaultdict(list)
    for found in _VALUE.finditer(document.text) if _BLANK.search(document.text) else ():
        last = found.lastindex or 1
        if not found[last].strip():
            key = found[1] if last == 2 else ""
            places[key].append(Place(found[last], *found.span(last), document.file, key or "list"))
    return places
