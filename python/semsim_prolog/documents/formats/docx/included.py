"""Web pages and texts that a DOCX holds whole, and that Word shows as a part of it."""

import email
import email.policy
from array import array
from dataclasses import replace
from typing import cast

import chardet
from docx.opc.part import Part as PackagePart

from semsim_prolog.documents.extract import Cell, Extract, Line, Part, Table, Transcript
from semsim_prolog.documents.formats.html.reader import read_html
from semsim_prolog.documents.formats.text import read_plain
from semsim_prolog.documents.traced import ADDED, Traced


def read_included(name: str, part: PackagePart) -> Extract | None:
    """None for a format that is not read, such as rich text."""
    content, kind = part.blob, part.content_type
    if kind in ("message/rfc822", "multipart/related"):
        message = email.message_from_bytes(content, policy=email.policy.default)
        page = message.get_body(("html",))
        if page is None:
            return None
        content, kind = cast(bytes, page.get_payload(decode=True)), "text/html"
    if kind not in ("text/html", "application/xhtml+xml", "text/plain"):
        return None
    text = content.decode(chardet.detect(content)["encoding"] or "utf-8", "replace")
    return read_plain(text) if kind == "text/plain" else read_html(name, text)


def transplanted(extract: Extract, transcript: Transcript) -> list[Part]:
    """The parts of `extract`, with its text written at the end of `transcript`."""
    transcript.write(extract.text, "\n\n")
    shift = transcript.size - len(extract.text)

    def shifted(offsets: "array[int]") -> "array[int]":
        return array("i", (ADDED if at == ADDED else at + shift for at in offsets))

    def note(name: str) -> str:
        return name and f"{name} at {shift}"

    def moved(line: Line) -> Line:
        anchors = [
            each._replace(
                start=each.start + shift,
                end=each.end + shift,
                target=note(each.target) if each.kind == "note" else each.target,
            )
            for each in line.anchors
            if each.kind == "note" or not each.target.startswith("#")
        ]
        text = Traced(line.text.text, shifted(line.text.starts), shifted(line.text.ends))
        return replace(line, text=text, anchors=anchors, footnote=note(line.footnote))

    def moved_table(table: Table) -> Table:
        distinct = {cell for row in table.rows for cell in row}
        cells = {cell: Cell([*map(moved, cell.lines)]) for cell in distinct}
        return replace(table, rows=[[cells[cell] for cell in row] for row in table.rows])

    return [moved(part) if isinstance(part, Line) else moved_table(part) for part in extract.parts]
