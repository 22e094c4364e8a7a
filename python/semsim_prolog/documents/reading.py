"""Reading a document from a path, from uploaded bytes or from a string."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike, fspath
from pathlib import Path, PurePath

from semsim_prolog.documents.assembly import Assembly
from semsim_prolog.documents.data.aligned import with_tables
from semsim_prolog.documents.data.embedded import Embedded
from semsim_prolog.documents.data.files import read_records
from semsim_prolog.documents.data.grids import grid_records
from semsim_prolog.documents.document import Document, Format, Origin
from semsim_prolog.documents.extract import Extract
from semsim_prolog.documents.formats.text import LINE_END, read_plain
from semsim_prolog.documents.limits import MAX_FILE_BYTES, MAX_MARKUP_BYTES, Allowance, check_bytes
from semsim_prolog.errors import InputError, SetupError
from semsim_prolog.runtime.garbage import collection_deferred
from semsim_prolog.tables.decoding import decode_text

_SAVE_AS = "Save it as text, Markdown, HTML, DOCX, PDF, JSON, CSV or XLSX."
_BY_SUFFIX: dict[str, Format] = {
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
    ".xhtml": "html",
    ".docx": "docx",
    ".pdf": "pdf",
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), "json"),
    **dict.fromkeys((".csv", ".tsv", ".xlsx", ".xlsm"), "table"),
}
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "encrypted with a password, or an old Word or Excel file",
    b"{\\rtf": "a rich text file",
    b"\x1f\x8b": "compressed with gzip",
    b"\x89PNG": "a picture",
}
_HTML_START = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)\b", re.IGNORECASE)
_HTML_TABLE = re.compile(r"\s*+(?:<(?:h[1-6]|p)>.{0,300}?)?<table\b.*</table>\s*", re.DOTALL)
_MARKDOWN_SIGN = re.compile(
    r"^#{1,6} \S|^ *```|^\[\^\w+\]: |\*\*\w[^*\n]{0,200}\*\*|\]\((?:https?:|[/#])|--:? ?\| ?:?--",
    re.MULTILINE,
)


def read_file(
    path: str | PathLike[str], *, allow_empty: bool = False, as_prose: bool = False
) -> Document:
    """Raises `InputError`, naming the file and the cause, if it cannot be read or has no words."""
    name = fspath(path)
    try:
        check_bytes(name, Path(name).stat().st_size, MAX_FILE_BYTES)
        with Path(name).open("rb") as stream:
            content = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {name}: {error.strerror}.") from error
    return read_bytes(content, name, allow_empty=allow_empty, as_prose=as_prose)


def read_bytes(
    content: bytes, name: str, *, allow_empty: bool = False, as_prose: bool = False
) -> Document:
    """The content tells the format, or else the name's extension. The name is never opened."""
    check_bytes(name, len(content), MAX_FILE_BYTES)
    for signature, description in _OTHER_FORMATS.items():
        if content.startswith(signature):
            raise InputError(f"{name} is {description}. {_SAVE_AS}")
    named = _BY_SUFFIX.get(PurePath(name).suffix.lower())
    if content.startswith(b"PK\x03\x04") and not as_prose and _is_workbook(content, named):
        from semsim_prolog.documents.data.workbook import read_workbook

        return _filled(read_workbook(name, content), allow_empty)
    with _needing_extra(name):
        if content.startswith(b"PK\x03\x04"):
            from semsim_prolog.documents.formats.docx.reader import read_docx

            return _document(name, "docx", read_docx(name, content), allow_empty)
        if content.startswith(b"%PDF-") or (named == "pdf" and b"%PDF-" in content[:1024]):
            from semsim_prolog.documents.formats.pdf.reader import read_pdf

            return _document(name, "pdf", read_pdf(name, content), allow_empty)
    if content and named in ("docx", "pdf"):
        raise InputError(f"{name} is damaged, or is not a {named.upper()} file.")
    check_bytes(name, len(content), MAX_MARKUP_BYTES, "of text")
    text = decode_text(name, content, _SAVE_AS)
    if _HTML_START.match(text):
        named = "html"
    if not content or (as_prose and named in ("json", "table")):
        named = None
    return read_text(text, name, format=named, allow_empty=allow_empty, as_prose=as_prose)


def read_text(
    text: str,
    name: str | None = None,
    *,
    format: Format | None = None,
    allow_empty: bool = False,
    as_prose: bool = False,
) -> Document:
    """A string is never taken for a path. With no `format`, it is plain text or Markdown,
    or else plainly JSON, CSV or an HTML table. `as_prose` rules those out, for a text whose
    claims are wanted.
    """
    label = name or "The text"
    if format in ("docx", "pdf"):
        raise ValueError(f"A string cannot be in the format {format!r}. Use read_bytes.")
    with collection_deferred():
        records = None if as_prose else read_records(name, text, format)
    if records:
        return _filled(records, allow_empty)
    if format is None and not as_prose and _HTML_TABLE.fullmatch(text):
        format = "html"
    with _needing_extra(label):
        if format == "html":
            from semsim_prolog.documents.formats.html.reader import read_html

            return _document(name, format, read_html(label, text), allow_empty)
        Allowance(label).spend(text)
        embedded = None if as_prose else Embedded(label, text)
        if format == "markdown" or (format is None and _MARKDOWN_SIGN.search(text)):
            from semsim_prolog.documents.formats.markdown.reader import read_markdown

            extract = read_markdown(label, text, declared=format is not None)
            extract.parts = embedded.set_apart(extract.parts) if embedded else extract.parts
            return _document(name, "markdown", extract, allow_empty, embedded)
    extract = read_plain(text)
    if embedded:
        extract.parts = with_tables(text, embedded.set_apart(extract.parts))
    return _document(name, "text", extract, allow_empty, embedded)


def _is_workbook(content: bytes, named: Format | None) -> bool:
    """A damaged archive is taken for what its name says."""
    try:
        return "xl/workbook.xml" in zipfile.ZipFile(io.BytesIO(content)).namelist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return named == "table"


def _filled(document: Document, allow_empty: bool) -> Document:
    """An empty list under a key says something: that a search found nothing, for one."""
    values = (d.value for each in document.records for r in each.records for d in r.data)
    has_keys = any(column.keys for each in document.records for column in each.columns)
    if not (allow_empty or document.contents or has_keys or any(each != "" for each in values)):
        raise InputError(f"{document.file or 'The text'} is empty: it has no values.")
    return document


@contextmanager
def _needing_extra(name: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise SetupError(
            f"Reading {name} needs the package {error.name}. "
            'In the clone, run `pip install ".[documents]"`.'
        ) from error


def _document(
    name: str | None,
    format: Format,
    extract: Extract,
    allow_empty: bool,
    embedded: Embedded | None = None,
) -> Document:
    text, label = extract.text, name or "The text"
    if format == "pdf":
        origin = Origin(name, text, "page", extract.page_starts)
    elif format in ("text", "markdown"):
        origin = Origin(name, text, "line", [0, *(end.end() for end in LINE_END.finditer(text))])
    else:
        origin = Origin(name, text, "paragraph", [0, *(g.end() for g in re.finditer("\n\n", text))])
    assembly = Assembly(origin, extract.parts)
    if not assembly.sentences and not allow_empty:
        raise InputError(f"{label} is empty: it has no words.")

    sets, prose, warnings = embedded.read(origin, assembly.sentences) if embedded else ([], [], [])
    if others := [each for each in assembly.sentences if each.is_foreign]:
        if sum(len(each.own) for each in others) > sum(len(s.own) for s in assembly.sentences) / 2:
            warnings.append(f"{label} does not seem to be English. Only English is understood.")
        else:
            warnings.append(
                f"{label}: some text does not seem to be English, first at "
                f"{others[0].place.where}. Only English is understood."
            )
    blocks, sentences = tuple(assembly.blocks), tuple(assembly.sentences)
    records = (*grid_records(sentences), *sets)
    return Document(name, format, text, blocks, sentences, tuple(warnings), records, tuple(prose))
