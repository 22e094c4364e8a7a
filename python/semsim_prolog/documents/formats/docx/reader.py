"""DOCX as Word shows it, with its tracked changes accepted. Comments are left out."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from functools import cache

from docx.opc.exceptions import OpcError
from docx.opc.package import OpcPackage
from docx.opc.part import Part as PackagePart
from lxml import etree

from semsim_prolog.documents.extract import Extract, Line, Part, Transcript, lines_in
from semsim_prolog.documents.formats.docx.controls import data_stores
from semsim_prolog.documents.formats.docx.included import read_included, transplanted
from semsim_prolog.documents.formats.docx.numbering import Numbering
from semsim_prolog.documents.formats.docx.story import Shared, Story
from semsim_prolog.documents.formats.docx.styles import Styles
from semsim_prolog.documents.formats.docx.xml import (
    Element,
    R,
    W,
    by_id,
    child,
    is_on,
    root_of,
    tag_of,
    target,
    value,
)
from semsim_prolog.documents.formats.symbol_fonts import Fonts
from semsim_prolog.documents.limits import (
    MAX_MARKUP_BYTES,
    MAX_UNPACKED_BYTES,
    check_bytes,
    check_markup,
)
from semsim_prolog.errors import InputError

_ARCHIVE = b"PK\x03\x04"
_SYMBOL_CHARSET = "02"
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    etree.LxmlError,
    OpcError,
    LookupError,
    ValueError,
    OverflowError,
    EOFError,
    OSError,
    AttributeError,
    RuntimeError,
)


def read_docx(name: str, content: bytes) -> Extract:
    try:
        _check_archives(name, [content])
        return _read(name, content, is_included=False)
    except _DAMAGE as error:
        if isinstance(error, RecursionError) or "Excessive depth" in str(error):
            raise InputError(f"{name} is nested too deeply to be read.") from error
        raise InputError(f"{name} is damaged, and cannot be read as a DOCX file.") from error


def _read(name: str, content: bytes, *, is_included: bool) -> Extract:
    main = OpcPackage.open(io.BytesIO(content)).main_document_part
    body = child(root_of(main), "body")
    if body is None:
        raise _not_word(name)
    links = [
        (link.reltype.rpartition("/")[2], link.target_part)
        for link in main.rels.values()
        if not link.is_external
    ]
    related = dict(links)
    chunks = {part for kind, part in links if kind == "aFChunk" and part.blob.startswith(_ARCHIVE)}
    if chunks and not is_included:
        _check_archives(name, [content, *(part.blob for part in chunks)])

    @cache
    def extract_of(part: PackagePart) -> Extract | None:
        if part in chunks and not is_included:
            return _read(name, part.blob, is_included=True)
        return read_included(name, part)

    def include(part: PackagePart) -> list[Part] | None:
        extract = extract_of(part)
        return None if extract is None else transplanted(extract, transcript)

    transcript = Transcript(name)
    styles, fonts = Styles(root_of(related.get("styles"))), _fonts(related.get("fontTable"))
    numbering = Numbering(root_of(related.get("numbering")), styles, fonts)
    stores = data_stores(part for kind, part in links if kind == "customXml")
    shared = Shared(name, transcript, styles, fonts, numbering, stores, include)
    parts = Story(shared, main, body).parts(body)
    for kind in ("footnote", "endnote"):
        parts += _notes(shared, kind, related.get(kind + "s"))
    if not is_included:
        has_even = is_on(root_of(related.get("settings")), "evenAndOddHeaders")
        for reference in dict.fromkeys(_running_references(body, has_even=has_even)):
            parts += _running(shared, target(main, reference))
    return Extract(transcript.text, parts)


def _fonts(table: PackagePart | None) -> Fonts:
    listed = by_id(root_of(table), "font", "name").items()
    return Fonts(
        name for name, font in listed if name and value(font, "charset") == _SYMBOL_CHARSET
    )


def _notes(shared: Shared, kind: str, part: PackagePart | None) -> Iterator[Line]:
    """Only those that are still cited."""
    if part is None or (root := root_of(part)) is None:
        return
    story = Story(shared, part, root)
    notes = {f"{kind} {number}": note for number, note in by_id(root, kind, "id").items()}
    for name in [name for name in shared.cited if name in notes]:
        for line in lines_in(story.parts(notes[name])):
            line.footnote = name
            yield line


def _running_references(body: Element, *, has_even: bool) -> Iterator[str | None]:
    """The headers and footers that are shown. A section keeps those that it does not replace."""
    current = {}
    for section in body.iter(W + "sectPr"):
        if next(section.iterancestors(W + "sectPrChange", W + "pPrChange"), None) is not None:
            continue
        for each in section.iterchildren(W + "headerReference", W + "footerReference"):
            current[tag_of(each), each.get(W + "type", "default")] = each.get(R + "id")
        is_shown = {"default": True, "first": is_on(section, "titlePg"), "even": has_even}
        yield from (reference for (_, pages), reference in current.items() if is_shown.get(pages))


def _running(shared: Shared, part: PackagePart | None) -> Iterator[Line]:
    if part is not None and (root := root_of(part)) is not None:
        for line in lines_in(Story(shared, part, root, is_running=True).parts(root)):
            line.running = True
            yield line


def _not_word(name: str) -> InputError:
    return InputError(f"{name} is an archive, but no Word document. Save it as an ordinary DOCX.")


def _check_archives(name: str, contents: list[bytes]) -> None:
    """The limits hold for a file and the Word files that it includes together."""
    archives = [zipfile.ZipFile(io.BytesIO(content)) for content in contents]
    members = [(archive, each) for archive in archives for each in archive.infolist()]
    check_bytes(name, sum(each.file_size for _, each in members), MAX_UNPACKED_BYTES, "unpacked")
    if any(each.flag_bits & 1 for _, each in members):
        raise InputError(f"{name} is encrypted. Save a copy with no password.")
    if "_rels/.rels" not in archives[0].namelist():
        raise _not_word(name)
    markup = [pair for pair in members if pair[1].filename.endswith((".xml", ".rels"))]
    check_bytes(name, sum(each.file_size for _, each in markup), MAX_MARKUP_BYTES, "of markup")
    check_markup(
        name, b"".join(archive.open(each).read(each.file_size) for archive, each in markup)
    )
    if b"purl.oclc.org/ooxml" in archives[0].read("_rels/.rels"):
        raise InputError(f"{name} is in Strict Open XML. Save it as an ordinary DOCX.")
