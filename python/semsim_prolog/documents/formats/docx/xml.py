"""The XML of a DOCX, and the parts that it refers to."""

import hashlib
import io
import zipfile
from collections.abc import Iterator
from functools import lru_cache

from docx.opc.part import Part as PackagePart
from lxml import etree

Element = etree._Element
W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
OFF = ("0", "false", "off")

_REMOVED = {"del", "moveFrom"}
# What a program may rewrite on saving, with no change to what is shown.
_UNSTABLE_TAGS = {"extLst", "axId", "crossAx", "lang", "endParaRPr", "externalData", "txbxContent"}
_UNSTABLE_TAGS |= {"docPr", "cNvPr", "effectExtent", "Fallback"}
_UNSTABLE_ATTRIBUTES = {"id", "spid", "anchorId", "editId", "relativeHeight", "gfxdata", "alt"}
_UNSTABLE_ATTRIBUTES |= {"lang", "dirty", "Ignorable"}


def child(element: Element | None, *path: str) -> Element | None:
    for tag in path:
        element = None if element is None else next(element.iterchildren(W + tag), None)
    return element


def value(element: Element | None, *path: str) -> str | None:
    found = child(element, *path)
    return None if found is None else found.get(W + "val", "")


def is_on(element: Element | None, *path: str) -> bool:
    return value(element, *path) not in (None, *OFF)


def by_id(root: Element | None, tag: str, attribute: str) -> dict[str | None, Element]:
    children = () if root is None else root.iterchildren(W + tag)
    return {each.get(W + attribute): each for each in children}


def tag_of(element: Element) -> str:
    return _local(element.tag)


@lru_cache(maxsize=1024)
def _local(name: object) -> str:
    return name.rpartition("}")[2] if isinstance(name, str) else ""


def shown_children(element: Element) -> Iterator[Element]:
    """Without tracked deletions, and with one of each set of alternatives."""
    for each in element:
        tag = _local(each.tag)
        if tag == "AlternateContent":
            for chosen in each.findall("*")[:1]:
                yield from shown_children(chosen)
        elif tag and tag not in _REMOVED:
            yield each


def within(element: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements with these tags, through content controls and other wrappers."""
    for each in shown_children(element):
        tag = _local(each.tag)
        if tag in tags:
            yield each
        elif not tag.endswith("Pr"):
            yield from within(each, *tags)


def root_of(part: PackagePart | None) -> Element | None:
    if part is None:
        return None
    parsed: Element | None = getattr(part, "element", None)
    parser = etree.XMLParser(resolve_entities=False, no_network=True)
    return etree.fromstring(part.blob, parser) if parsed is None else parsed


def target(part: PackagePart, reference: str | None) -> PackagePart | None:
    """The part of the same file that `reference` names."""
    link = part.rels.get(reference or "")
    return None if link is None or link.is_external else link.target_part


def address(part: PackagePart, reference: str | None) -> str:
    """The address outside the file that `reference` names."""
    link = part.rels.get(reference or "")
    return link.target_ref if link is not None and link.is_external else ""


class Fingerprints:
    """Bytes that stand for content, whatever names and numbers it was saved under."""

    def __init__(self) -> None:
        self._known: dict[PackagePart, bytes] = {}

    def of_reference(self, part: PackagePart, reference: str) -> bytes:
        other = target(part, reference)
        if other is None:
            return address(part, reference).encode()
        if other not in self._known:
            # Parts may refer to each other in a circle.
            self._known[other] = b""
            self._known[other] = hashlib.sha256(self._of_part(other)).digest()
        return self._known[other]

    def of_markup(self, part: PackagePart, element: Element) -> bytes:
        pieces = [tag_of(element).encode(), (element.text or "").strip().encode()]
        for name, text in sorted((str(name), str(text)) for name, text in element.items()):
            if name.startswith(R):
                pieces.append(self.of_reference(part, text))
            elif _local(name) not in _UNSTABLE_ATTRIBUTES and "rsid" not in name:
                pieces.append(f"{_local(name)}={text}".encode())
        inner = (each for each in shown_children(element) if tag_of(each) not in _UNSTABLE_TAGS)
        return b"<%b>" % b" ".join([*pieces, *(self.of_markup(part, each) for each in inner)])

    def _of_part(self, part: PackagePart) -> bytes:
        blob: bytes = part.blob
        if part.partname.endswith(".xml") and (root := root_of(part)) is not None:
            return self.of_markup(part, root)
        if blob.startswith(b"PK\x03\x04") and zipfile.is_zipfile(io.BytesIO(blob)):
            # An archive and its properties hold the time of saving.
            members = zipfile.ZipFile(io.BytesIO(blob)).infolist()
            sums = [(m.filename, m.CRC) for m in members if not m.filename.startswith("docProps/")]
            return repr(sorted(sums)).encode()
        return blob
