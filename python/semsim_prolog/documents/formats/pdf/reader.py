"""A PDF, as a viewer shows it."""

import hashlib
from typing import Any

import pypdfium2 as pdfium

from semsim_prolog.documents.extract import Extract, Gap
from semsim_prolog.documents.formats.pdf.geometry import Figure
from semsim_prolog.documents.formats.pdf.layout import Layout
from semsim_prolog.documents.formats.pdf.page import DAMAGED, Page, read_page
from semsim_prolog.documents.limits import MAX_PAGES, Allowance, too_large
from semsim_prolog.errors import InputError
from semsim_prolog.runtime.locks import Lock

# PDFium may be used by only one thread at a time.
_PDFIUM = Lock()
_LOCKED = (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)


def read_pdf(name: str, content: bytes) -> Extract:
    with _PDFIUM, _opened(name, content) as document:
        pages = _pages(name, document, hashlib.sha256(content).digest())
    if not any(page.runs or page.turned for page in pages):
        reasons = {figure.gap.reason for page in pages for figure in page.figures}
        if DAMAGED in reasons:
            raise InputError(f"{name} is damaged: its text cannot be extracted.")
        if reasons:
            raise InputError(f"{name} is scanned: it has no text layer. Run OCR on it first.")
        return Extract("", [])
    layout = Layout(name, pages)
    return Extract(layout.transcript.text, layout.parts, layout.page_starts)


def _opened(name: str, content: bytes) -> Any:
    try:
        return pdfium.PdfDocument(content)
    except pdfium.PdfiumError as error:
        if error.err_code in _LOCKED:
            raise InputError(f"{name} is encrypted. Save a copy with no password.") from error
        raise InputError(f"{name} is damaged, and cannot be read as a PDF file.") from error


def _pages(name: str, document: Any, digest: bytes) -> list[Page]:
    """What cannot be loaded has no content of its own to hash, so the file's `digest` stands in."""
    if len(document) > MAX_PAGES:
        raise too_large(name, f"{MAX_PAGES:,} pages")
    form = document.get_formtype()
    if form != pdfium.raw.FORMTYPE_NONE:
        document.init_forms()
    allowance = Allowance(name)
    pages = []
    for number in range(1, len(document) + 1):
        try:
            pages.append(read_page(document, number, allowance))
        except pdfium.PdfiumError:
            pages.append(Page.damaged(number, digest))
    if form == pdfium.raw.FORMTYPE_XFA_FULL:
        pages[0].figures.append(Figure(pages[0].bounds, Gap.of("an XFA form", digest)))
    return pages
