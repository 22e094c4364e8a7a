"""What openpyxl does not tell of a sheet that it streams: its merged cells and its drawings."""

import posixpath
import re
import zipfile
from collections.abc import Iterator
from typing import NamedTuple

from defusedxml.ElementTree import fromstring
from openpyxl.utils import range_boundaries

from semsim_prolog.documents.extract import Gap

_MERGED = re.compile(rb"""mergeCell ref=["']([A-Z]{1,3}\d+:[A-Z]{1,3}\d+)""")
_SHAPE = re.compile(rb"<(?:\w+:)?t>([^<]+)<")
_REASONS = {"chart": "a chart", "chartEx": "a chart", "image": "a picture"}


class SheetParts(NamedTuple):
    """Each of `merged` is its left, top, right and bottom, counted from 1."""

    merged: list[tuple[int, int, int, int]]
    gaps: list[Gap]


def visible_sheets(archive: zipfile.ZipFile) -> Iterator[tuple[str, SheetParts]]:
    """With those that are only a chart."""
    book = next(path for kind, path in _links(archive, "").values() if kind == "officeDocument")
    links = _links(archive, book)
    for sheet in fromstring(archive.read(book)).iterfind("{*}sheets/{*}sheet"):
        if sheet.get("state", "visible") == "visible":
            _, path = links[next(value for key, value in sheet.items() if key.endswith("}id"))]
            ranges = _MERGED.findall(archive.read(path))
            merged = [range_boundaries(each.decode()) for each in ranges]
            yield sheet.get("name"), SheetParts(merged, [*_drawn(archive, path)])


def _drawn(archive: zipfile.ZipFile, sheet: str) -> Iterator[Gap]:
    for kind, path in _links(archive, sheet).values():
        if kind in ("oleObject", "package", "ctrlProp"):
            reason = "a form's control" if kind == "ctrlProp" else "an embedded file"
            yield Gap.of(reason, archive.read(path))
        elif kind == "drawing":
            for inner, part in _links(archive, path).values():
                if inner in _REASONS or inner == "diagramData":
                    yield Gap.of(_REASONS.get(inner, "a drawing"), archive.read(part))
            if words := _SHAPE.findall(archive.read(path)):
                yield Gap.of("a text box", b"".join(words))


def _links(archive: zipfile.ZipFile, part: str) -> dict[str, tuple[str, str]]:
    """The kind and path of each part that this one refers to, by its id."""
    folder, name = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", f"{name}.rels")
    if listing not in archive.namelist():
        return {}
    return {
        link.get("Id"): (
            link.get("Type").rpartition("/")[2],
            posixpath.normpath(posixpath.join("/", folder, link.get("Target"))).lstrip("/"),
        )
        for link in fromstring(archive.read(listing))
        if link.get("TargetMode") != "External"
    }
