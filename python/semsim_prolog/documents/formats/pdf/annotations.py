"""What is laid over a PDF's page: form fields, links and other annotations."""

import ctypes
from typing import Any, NamedTuple

import pypdfium2.raw as raw

from semsim_prolog.documents.extract import TICKED, UNTICKED, Gap
from semsim_prolog.documents.formats.pdf.geometry import Box, Figure, Frame

_NOT_SHOWN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_EMPHASIS = (raw.FPDF_ANNOT_HIGHLIGHT, raw.FPDF_ANNOT_UNDERLINE, raw.FPDF_ANNOT_SQUIGGLY)
_BUTTONS = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_CHOICES = (raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)
_ICONS = {raw.FPDF_ANNOT_TEXT: "a comment", raw.FPDF_ANNOT_FILEATTACHMENT: "an attached file"}


class Field(NamedTuple):
    """Text that is not in the page's flow. A form's field may show its `value` in another way."""

    box: Box
    value: str


class Annotations:
    """Those that cannot be read from their entries are left to be drawn: `covers` has their places.

    The others are marked as hidden, so that flattening the page leaves them out.
    """

    def __init__(self, page: Any, frame: Frame) -> None:
        self._page, self._frame, self._form = page, frame, page.pdf.formenv
        self.links: list[tuple[Box, str]] = []
        self.strikes: list[Box] = []
        self.fields: list[Field] = []
        self.figures: list[Figure] = []
        self.covers: list[Box] = []
        for index in range(raw.FPDFPage_GetAnnotCount(page)):
            annotation = raw.FPDFPage_GetAnnot(page, index)
            raw.FPDFAnnot_GetRect(annotation, edges := raw.FS_RECTF())
            box = frame.box(edges.left, edges.bottom, edges.right, edges.top)
            is_shown = annotation and not raw.FPDFAnnot_GetFlags(annotation) & _NOT_SHOWN
            if is_shown and box.width + box.height > 0 and not self._read(annotation, box):
                self.covers.append(box)
            else:
                raw.FPDFAnnot_SetFlags(annotation, raw.FPDF_ANNOT_FLAG_HIDDEN)
            raw.FPDFPage_CloseAnnot(annotation)

    def _read(self, annotation: Any, box: Box) -> bool:
        """Whether all of it is now accounted for."""
        kind = raw.FPDFAnnot_GetSubtype(annotation)
        contents = _entry(annotation, b"Contents")
        if kind == raw.FPDF_ANNOT_WIDGET:
            return self._read_field(annotation, box)
        if kind == raw.FPDF_ANNOT_LINK:
            if address := self._address(annotation):
                self.links += [(area, address) for area in self._areas(annotation) or [box]]
        elif kind == raw.FPDF_ANNOT_STRIKEOUT:
            self.strikes += self._areas(annotation) or [box]
        elif kind in _ICONS:
            content = contents.encode() + _attached(annotation)
            self.figures.append(Figure(box, Gap.of(_ICONS[kind], content)))
        elif kind in _EMPHASIS or kind == raw.FPDF_ANNOT_POPUP:
            pass
        elif raw.FPDFAnnot_HasKey(annotation, b"AP"):
            return False
        elif kind == raw.FPDF_ANNOT_FREETEXT:
            self.fields.append(Field(box, contents))
        else:
            looks = kind, contents, _entry(annotation, b"Name"), _strokes(annotation)
            size = round(box.width), round(box.height)
            self.figures.append(Figure(box, Gap.of("an annotation", repr((looks, size)).encode())))
        return True

    def _read_field(self, widget: Any, box: Box) -> bool:
        form = self._form
        kind = raw.FPDFAnnot_GetFormFieldType(form, widget)
        state = _entry(widget, b"AS")
        if kind in _BUTTONS or (state and kind != raw.FPDF_FORMFIELD_PUSHBUTTON):
            is_on = state != "Off" if state else raw.FPDFAnnot_IsChecked(form, widget)
            self.fields.append(Field(box, TICKED if is_on else UNTICKED))
            return True
        if kind in _CHOICES:
            chosen = [
                _string(raw.FPDFAnnot_GetOptionLabel, form, widget, index)
                for index in range(raw.FPDFAnnot_GetOptionCount(form, widget))
                if raw.FPDFAnnot_IsOptionSelected(form, widget, index)
            ]
            value = ", ".join(chosen) or _string(raw.FPDFAnnot_GetFormFieldValue, form, widget)
            self.fields.append(Field(box, value))
            return True
        if kind == raw.FPDF_FORMFIELD_TEXTFIELD:
            flags = raw.FPDFAnnot_GetFormFieldFlags(form, widget)
            value = _string(raw.FPDFAnnot_GetFormFieldValue, form, widget)
            self.fields.append(Field(box, "" if flags & raw.FPDF_FORMFLAG_TEXT_PASSWORD else value))
        elif kind < 0 and (value := _entry(widget, b"V")):
            self.fields.append(Field(box, value))
        return False

    def _address(self, annotation: Any) -> str:
        action = raw.FPDFLink_GetAction(raw.FPDFAnnot_GetLink(annotation))
        size = raw.FPDFAction_GetURIPath(self._page.pdf, action, None, 0)
        address = ctypes.create_string_buffer(size or raw.FPDFAction_GetFilePath(action, None, 0))
        if size:
            raw.FPDFAction_GetURIPath(self._page.pdf, action, address, size)
        else:
            raw.FPDFAction_GetFilePath(action, address, len(address))
        return address.value.decode(errors="replace")

    def _areas(self, annotation: Any) -> list[Box]:
        """One for each line of text that it marks."""
        areas = []
        for index in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
            raw.FPDFAnnot_GetAttachmentPoints(annotation, index, q := raw.FS_QUADPOINTSF())
            corners = (q.x1, q.y1), (q.x2, q.y2), (q.x3, q.y3), (q.x4, q.y4)
            areas.append(Box.around(self._frame.point(*corner) for corner in corners))
        return areas


def _string(getter: Any, *arguments: Any) -> str:
    size = getter(*arguments, None, 0)
    buffer = (raw.FPDF_WCHAR * (size // 2))()
    getter(*arguments, buffer, size)
    return bytes(buffer)[:-2].decode("utf-16-le", "replace")


def _entry(annotation: Any, key: bytes) -> str:
    return _string(raw.FPDFAnnot_GetStringValue, annotation, key)


def _attached(annotation: Any) -> bytes:
    file, size = raw.FPDFAnnot_GetFileAttachment(annotation), ctypes.c_ulong()
    raw.FPDFAttachment_GetFile(file, None, 0, size)
    content = ctypes.create_string_buffer(size.value)
    raw.FPDFAttachment_GetFile(file, content, len(content), size)
    return content.raw


def _strokes(annotation: Any) -> list[tuple[int, int]]:
    """The points of an ink annotation or a polygon, measured from the first."""
    points: list[Any] = []
    for index in range(raw.FPDFAnnot_GetInkListCount(annotation)):
        path = (raw.FS_POINTF * raw.FPDFAnnot_GetInkListPath(annotation, index, None, 0))()
        raw.FPDFAnnot_GetInkListPath(annotation, index, path, len(path))
        points += path
    corners = (raw.FS_POINTF * raw.FPDFAnnot_GetVertices(annotation, None, 0))()
    raw.FPDFAnnot_GetVertices(annotation, corners, len(corners))
    points += corners
    return [(round(point.x - points[0].x), round(point.y - points[0].y)) for point in points]
