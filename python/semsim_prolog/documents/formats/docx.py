"""DOCX, with its tracked changes accepted. Headers, footers and comments are left out."""

import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from docx.opc.exceptions import OpcError
from docx.opc.package import OpcPackage
from docx.opc.part import Part as PackagePart
from lxml import etree

from semsim_prolog.documents.extract import (
    SUPERSCRIPTS,
    Cell,
    Extract,
    Line,
    Part,
    Table,
    Transcript,
    write_gap,
    write_paragraph,
)
from semsim_prolog.documents.formats.docx_styles import Element, Styles, W, child, is_on, value
from semsim_prolog.documents.formats.text import preformatted
from semsim_prolog.documents.limits import (
    MAX_COLUMNS,
    MAX_MARKUP_BYTES,
    MAX_UNPACKED_BYTES,
    check_bytes,
    check_markup,
    too_large,
)
from semsim_prolog.errors import InputError

_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# A fallback repeats its neighbour for older programs.
_LEFT_OUT = {"del", "moveFrom", "pPr", "rPr", "Fallback", "sdtPr", "sectPr"}
_UNREAD = {
    "pic": "pictures",
    "imagedata": "pictures",
    "chart": "charts",
    "relIds": "diagrams",
    "OLEObject": "embedded files",
    "altChunk": "embedded files",
    "sym": "symbols",
}
_CODE_STYLE = re.compile(r"\bcode\b|preformatted|verbatim")
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    etree.LxmlError,
    OpcError,
    LookupError,
    ValueError,
    EOFError,
    OSError,
    AttributeError,
    RuntimeError,
)


def read_docx(name: str, content: bytes) -> Extract:
    try:
        _check_archive(name, zipfile.ZipFile(io.BytesIO(content)))
        main = OpcPackage.open(io.BytesIO(content)).main_document_part
        related = {
            link.reltype.rpartition("/")[2]: link.target_part
            for link in main.rels.values()
            if not link.is_external
        }
        body = child(_root(main), "body")
        if body is None:
            raise _not_word(name)
        walk = _Walk(name, Styles(_root(related.get("styles")), _root(related.get("numbering"))))
        parts = walk.parts(body)
        for kind in ("footnote", "endnote"):
            parts += walk.notes(kind, _root(related.get(kind + "s")))
    except _DAMAGE as error:
        raise InputError(f"{name} is damaged, and cannot be read as a DOCX file.") from error
    parts += [write_gap(walk.transcript, kind, b"%d" % n) for kind, n in walk.unread.items()]
    return Extract(walk.transcript.text, parts)


def _not_word(name: str) -> InputError:
    return InputError(f"{name} is an archive, but no Word document. Save it as an ordinary DOCX.")


def _check_archive(name: str, archive: zipfile.ZipFile) -> None:
    members = archive.infolist()
    check_bytes(name, sum(each.file_size for each in members), MAX_UNPACKED_BYTES, "unpacked")
    if any(each.flag_bits & 1 for each in members):
        raise InputError(f"{name} is encrypted. Save a copy with no password.")
    if "_rels/.rels" not in archive.namelist():
        raise _not_word(name)
    markup = [each for each in members if each.filename.endswith((".xml", ".rels"))]
    check_bytes(name, sum(each.file_size for each in markup), MAX_MARKUP_BYTES, "of markup")
    check_markup(name, b"".join(archive.open(each).read(each.file_size) for each in markup))
    if b"purl.oclc.org/ooxml" in archive.read("_rels/.rels"):
        raise InputError(f"{name} is in Strict Open XML. Save it as an ordinary DOCX.")


def _root(part: PackagePart | None) -> Element | None:
    if part is None:
        return None
    parsed: Element | None = getattr(part, "element", None)
    parser = etree.XMLParser(resolve_entities=False, no_network=True)
    return etree.fromstring(part.blob, parser) if parsed is None else parsed


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def _within(element: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements with these tags, through content controls and other wrappers."""
    for each in element:
        if _tag(each) in tags:
            yield each
        elif _tag(each) not in _LEFT_OUT:
            yield from _within(each, *tags)


class _Walk:
    def __init__(self, name: str, styles: Styles) -> None:
        self.transcript = Transcript(name)
        self.unread: Counter[str] = Counter()
        self._name = name
        self._styles = styles
        self._cited: set[tuple[str, str | None]] = set()
        self._boxes: list[Element] = []

    def parts(self, container: Element) -> list[Part]:
        parts: list[Part] = []
        elements = _within(container, "p", "tbl", "altChunk")
        for is_code, run in groupby(
            elements, lambda e: bool(_CODE_STYLE.search(self._styles.name(e)))
        ):
            if is_code:
                lines = "\n".join("".join(self._text(each)) for each in run).split("\n")
                parts += preformatted([self.transcript.write(line, "\n") for line in lines])
            else:
                parts += self._prose(list(run))
        return parts

    def notes(self, kind: str, root: Element | None) -> list[Line]:
        """Only those that are still cited."""
        notes = () if root is None else root.iterchildren(W + kind)
        cited = [note for note in notes if (kind + "Reference", note.get(W + "id")) in self._cited]
        lines = [line for note in cited for line in self._lines(note)]
        for line in lines:
            line.footnote = kind
        return lines

    def _prose(self, elements: list[Element]) -> Iterator[Part]:
        carried: list[str] = []
        for element, following in zip(elements, [*elements[1:], None], strict=True):
            if _tag(element) == "altChunk":
                self.unread[_UNREAD["altChunk"]] += 1
                continue
            if _tag(element) == "tbl":
                yield self._table(element)
                continue
            carried += self._text(element)
            # Where a paragraph's mark is deleted, what is left of it joins the next.
            is_deleted = any(is_on(element, "pPr", "rPr", tag) for tag in ("del", "moveFrom"))
            if is_deleted and following is not None and _tag(following) == "p":
                continue
            text, carried = "".join(carried), []
            marker, depth = self._styles.marker(element)
            # Contracts often set whole clauses in a heading's style, for its numbering.
            level = self._styles.heading_level(element) if len(text) < 150 else 0
            if not self._styles.name(element).startswith("toc "):
                for index, piece in enumerate(re.split(r"\n\s*\n", text.strip())):
                    yield from write_paragraph(
                        self.transcript, piece, "" if index else marker, depth, level
                    )
            boxes, self._boxes = self._boxes, []
            for box in boxes:
                yield from self.parts(box)

    def _text(self, element: Element) -> Iterator[str]:
        for each in element:
            tag = _tag(each)
            if tag == "t":
                yield each.text or ""
            elif tag == "r":
                yield self._run(each)
            elif tag in _CHARACTERS:
                yield _CHARACTERS[tag]
            elif tag in ("footnoteReference", "endnoteReference"):
                self._cited.add((tag, each.get(W + "id")))
            elif tag == "txbxContent":
                self._boxes.append(each)
            elif tag in _UNREAD:
                self.unread[_UNREAD[tag]] += 1
            elif tag not in _LEFT_OUT:
                yield from self._text(each)

    def _run(self, run: Element) -> str:
        look = child(run, "rPr")
        if look is None:
            return "".join(self._text(run))
        if any(is_on(look, tag) for tag in ("vanish", "strike", "dstrike")):
            return ""
        text = "".join(self._text(run))
        return text.translate(SUPERSCRIPTS) if value(look, "vertAlign") == "superscript" else text

    def _table(self, element: Element) -> Table:
        table = Table([])
        for row in _within(element, "tr"):
            if is_on(row, "trPr", "del"):
                continue
            cells = [Cell([])] * min(MAX_COLUMNS, int(value(row, "trPr", "gridBefore") or 0))
            above = table.rows[-1] if table.rows else []
            for each in _within(row, "tc"):
                if is_on(each, "tcPr", "cellDel"):
                    continue
                continues = value(each, "tcPr", "vMerge") in ("", "continue")
                cell = above[len(cells)] if continues and len(cells) < len(above) else None
                span = min(20, int(value(each, "tcPr", "gridSpan") or 1))
                cells += [cell or Cell(self._lines(each))] * max(1, span)
                if len(cells) > MAX_COLUMNS:
                    raise too_large(self._name, f"{MAX_COLUMNS} columns in a table")
            is_head = is_on(row, "trPr", "tblHeader")
            table.marked_head_rows += is_head and table.marked_head_rows == len(table.rows)
            table.rows.append(cells)
        return table

    def _lines(self, container: Element) -> list[Line]:
        """With any table inside it read cell by cell."""
        lines: list[Line] = []
        for part in self.parts(container):
            if isinstance(part, Line):
                lines.append(part)
            else:
                cells = dict.fromkeys(cell for row in part.rows for cell in row)
                lines += [line for cell in cells for line in cell.lines]
        return lines
