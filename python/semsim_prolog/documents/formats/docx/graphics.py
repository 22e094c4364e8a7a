"""What a DOCX draws: text in boxes and shapes, and pictures, charts and files that are not read."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from docx.opc.part import Part as PackagePart

from semsim_prolog.documents.formats.docx.xml import (
    OFF,
    Element,
    Fingerprints,
    R,
    root_of,
    shown_children,
    tag_of,
    target,
)

_A = "{http://schemas.openxmlformats.org/drawingml/2006/main}"
# The first that fits names the whole.
_REASONS = {
    "control": "a form control",
    "OLEObject": "an embedded file",
    "objectEmbed": "an embedded file",
    "objectLink": "an embedded file",
    "chart": "a chart",
    "relIds": "a diagram",
    "contentPart": "handwriting",
    "blip": "a picture",
    "imagedata": "a picture",
}
_PLAIN_SHAPES = {"rect", "roundRect", "line", "straightConnector1"}
# The old format's numbers for a text box, a straight line and lettering.
_PLAIN_SHAPE_TYPES = re.compile(r"_t(?:202|32|136)$")
_OLD_SHAPES = {"oval", "arc", "curve", "polyline"}
_KNOWN_GRAPHICS = re.compile(r"(?:picture|wordprocessing\w+|lockedCanvas)$")
_CROP_OR_TURN = re.compile(r"crop\w+|rot|flip[HV]")


class NotRead(NamedTuple):
    reason: str
    content: bytes


# A text box, a paragraph's text, or a gap.
Inset = Element | str | NotRead


def insets_of(graphic: Element, part: PackagePart, prints: Fingerprints) -> Iterator[Inset]:
    elements = list(_drawn(graphic))
    tags = set(map(tag_of, elements))
    has_text = False
    for element in elements:
        for inset in _text_in(element, part):
            has_text = True
            yield inset
    reason = next((reason for tag, reason in _REASONS.items() if tag in tags), "")
    shapes = [element for element in elements if _is_telling_shape(element)]
    # One shape round a text is only its border.
    if len(shapes) > has_text:
        yield NotRead(reason or "a drawing", prints.of_markup(part, graphic))
    elif reason:
        content = (piece for element in elements for piece in _content(element, part, prints))
        yield NotRead(reason, b" ".join(content))


def _drawn(element: Element) -> Iterator[Element]:
    details = element.find("{*}docPr")
    is_hidden = details is not None and details.get("hidden", "0") not in OFF
    if is_hidden or "visibility:hidden" in element.get("style", "").replace(" ", ""):
        return
    yield element
    if tag_of(element) != "txbxContent":
        for each in shown_children(element):
            if tag_of(each) not in ("shapetype", "extLst"):
                yield from _drawn(each)


def _text_in(element: Element, part: PackagePart) -> Iterator[Inset]:
    tag = tag_of(element)
    if tag == "txbxContent":
        yield element
    elif tag == "textpath":
        yield element.get("string", "")
    elif element.tag == _A + "p":
        yield "".join(each.text or "\n" for each in element.iter(_A + "t", _A + "br"))
    elif tag == "relIds" and (data := root_of(target(part, element.get(R + "dm")))) is not None:
        for paragraph in data.iter(_A + "p"):
            yield from _text_in(paragraph, part)


def _is_telling_shape(element: Element) -> bool:
    """Lines and boxes are decoration. An arrow, a ring or a free shape may say something."""
    match tag_of(element):
        case "prstGeom":
            is_frame = any(tag_of(each) == "pic" for each in element.iterancestors())
            return element.get("prst") not in _PLAIN_SHAPES and not is_frame
        case "headEnd" | "tailEnd":
            return element.get("type", "none") != "none"
        case "stroke":
            return any(element.get(end, "none") != "none" for end in ("startarrow", "endarrow"))
        case "shape":
            is_frame = any(tag_of(each) in ("imagedata", "textbox", "textpath") for each in element)
            return not is_frame and not _PLAIN_SHAPE_TYPES.search(element.get("type", ""))
        case "graphicData":
            is_named = any(tag_of(each) in _REASONS for each in element)
            return not is_named and not _KNOWN_GRAPHICS.search(element.get("uri", ""))
        case "fill":
            return R + "id" in element.attrib
        case tag:
            return tag == "custGeom" or tag in _OLD_SHAPES


def _content(element: Element, part: PackagePart, prints: Fingerprints) -> Iterator[bytes]:
    """The files that are shown and what is cut from them, but not their size or position."""
    for name, text in sorted((str(name), str(text)) for name, text in element.items()):
        if name.startswith(R):
            yield prints.of_reference(part, text)
        elif tag_of(element) == "srcRect" and text.lstrip("-").isdecimal():
            # In thousandths of a percent, which programs round in their own ways.
            if percent := round(int(text) / 1000):
                yield f"{name}={percent}".encode()
        elif text not in OFF and _CROP_OR_TURN.fullmatch(name):
            yield f"{name}={text}".encode()
